// What an element has, worked out from its component's props.
import type { HTMLAttributes } from 'react';

type DivProps = Omit<HTMLAttributes<HTMLDivElement>, 'autoFocus'>;

/** Those that a component passes on to its div, which are all but the callbacks named like a div's. */
type DivPropName = Exclude<keyof DivProps, 'onError' | 'onProgress'>;

/** A div's attributes are the element's own, the screens are slots, and hooks need React. */
export type PropName<Props> = Exclude<
  keyof Props,
  DivPropName | 'startScreen' | 'endScreen' | 'controller'
>;

export type CallbackName = `on${Capitalize<string>}`;

type Kebab<Name> = Name extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `-${Lowercase<First>}`}${Kebab<Rest>}`
  : '';

type EventName<Name> = Name extends `on${infer What}` ? `gamelets${Kebab<What>}` : never;

type Detail<Callback> = Callback extends (...values: infer Values) => void
  ? Values extends []
    ? null
    : Values[0]
  : never;

type Events<Props> = {
  [Name in PropName<Props> & CallbackName as EventName<Name>]: CustomEvent<Detail<Props[Name]>>;
};

type Properties<Props> = {
  -readonly [
    Name in keyof Props as Exclude<Name & PropName<Props>, CallbackName>
  ]: Name extends 'focusScope' ? HTMLElement : Props[Name];
};

interface Members<EventMap, Handle> {
  /** The game's handle, while the element is in a document. */
  readonly game: Handle | null;
  addEventListener<Type extends keyof EventMap>(
    type: Type,
    listener: (event: EventMap[Type]) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  removeEventListener<Type extends keyof EventMap>(
    type: Type,
    listener: (event: EventMap[Type]) => void,
    options?: boolean | EventListenerOptions,
  ): void;
}

/** A property for each data prop, an event for each callback, and the handle as `game`. */
export type GameElement<Props, Handle> = Members<Events<Props>, Handle> &
  Properties<Props> &
  HTMLElement;
