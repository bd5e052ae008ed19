// What an element has, worked out from its component's props.
import type { GameEvent, Summary } from '@gamelets/core';
import type { GameFrameProps } from '@gamelets/react/frame';
import type { HTMLAttributes } from 'react';

type DivProps = Omit<HTMLAttributes<HTMLDivElement>, 'autoFocus'>;

/** Those that a component passes on to its div, which are all but the callbacks named like a div's. */
type DivPropName = Exclude<keyof DivProps, 'onError' | 'onProgress'>;

/** The editor's own props that are named like a div's. */
type EditorPropName<Props> = 'onVerdict' extends keyof Props ? 'onChange' | 'defaultValue' : never;

/** A div's attributes are the element's own, the screens are slots, and hooks need React. */
export type PropName<Props> = Exclude<
  keyof Props,
  Exclude<DivPropName, EditorPropName<Props>> | 'startScreen' | 'endScreen' | 'controller'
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
  /** The game's handle, while the element is in a document and shows no poster. */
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

/** The props of a host's own game. `seed` and `mode` join its `options`. */
export interface OwnGameProps<
  Options,
  State = unknown,
  Action = unknown,
  GameSummary extends Summary = Summary,
  Event extends GameEvent = GameEvent,
> extends Omit<GameFrameProps<Options, State, Action, GameSummary, Event>, 'definition'> {
  seed?: string | number;
  mode?: string;
}

/** The texts that an attribute may have in place of a value. */
type TextOf<Value> = Value extends number | boolean
  ? `${Value}` | ''
  : Value extends readonly string[]
    ? string
    : never;

type Attributes<Props> = {
  [Name in keyof Properties<Props> as Name | Kebab<Name>]?:
    Properties<Props>[Name] | TextOf<Properties<Props>[Name]>;
};

type Listeners<Props> = {
  [Name in keyof Events<Props> & string as `on${Name}`]?: (event: Events<Props>[Name]) => void;
};

/** Spelt out, since a host without React has none of its types. */
interface CommonAttributes extends Partial<
  Pick<HTMLElement, 'id' | 'className' | 'lang' | 'dir' | 'slot' | 'title' | 'hidden'>
> {
  key?: string | number | null;
  style?: object;
  children?: unknown;
}

/** A tag in React's JSX. */
export type JsxTag<Props, Element> = CommonAttributes &
  Attributes<Props> &
  Listeners<Props> & {
    ref?: { current: Element | null } | ((element: Element | null) => void) | null;
  };
