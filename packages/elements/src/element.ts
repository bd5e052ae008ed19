import type { GameError } from '@gamelets/core';
import { eventOf, spellingsOf } from './attributes';
import { nameAttribute } from './errors';
import type { PropTable } from './props';
import { Values } from './values';
import { adoptStyles, draw, erase, filledSlot, forgetRegistry } from './view';

interface Handle {
  focus(): void;
  getState(): { status: string };
}

/** Defines a tag for a component, unless this is a server or the tag is defined already. */
export function defineElement(tag: string, component: object, table: PropTable): void {
  if (typeof customElements === 'undefined' || customElements.get(tag)) return;
  customElements.define(tag, createElementClass(component, table));
}

function createElementClass(component: object, table: PropTable): CustomElementConstructor {
  const names = Object.keys(table);
  const callbacks = names.filter((name) => table[name] === 'event');
  const properties = names.filter((name) => table[name] !== 'event');
  const propsByAttribute = new Map(
    properties.flatMap((name) => spellingsOf(name).map((attribute) => [attribute, name])),
  );

  return class GameElement extends HTMLElement {
    static observedAttributes = [...propsByAttribute.keys()];

    static {
      for (const name of properties) {
        Object.defineProperty(this.prototype, name, {
          get(this: GameElement) {
            return this.#values.props[name];
          },
          set(this: GameElement, value: unknown) {
            this.#values.set(name, value);
            this.#requestUpdate();
          },
        });
      }
    }

    readonly #root = this.attachShadow({ mode: 'open' });
    readonly #values = new Values(table);
    readonly #handle: { current: Handle | null } = { current: null };
    readonly #slotWatcher = new MutationObserver(() => this.#requestUpdate());
    readonly #raisedFaults = new WeakSet<GameError>();
    /** Attributes that the upgrade has yet to report, and that a property has overtaken. */
    readonly #overtaken = new Set<string>();
    #focusScope?: { current: unknown };
    #needsUpdate = false;
    #hasFocus = false;
    #wasPaused = false;

    constructor() {
      super();
      adoptStyles(this.#root);
      this.#root.addEventListener('focusin', () => (this.#hasFocus = true));
      this.#root.addEventListener('focusout', () => (this.#hasFocus = false));

      // A property set before the tag was defined would hide its accessor.
      for (const name of properties.filter((name) => Object.hasOwn(this, name))) {
        this.#values.set(name, Reflect.get(this, name));
        Reflect.deleteProperty(this, name);
        for (const attribute of spellingsOf(name)) {
          if (this.hasAttribute(attribute)) this.#overtaken.add(attribute);
        }
      }
    }

    get game(): Handle | null {
      this.#update();
      return this.#handle.current;
    }

    override focus(): void {
      this.game?.focus();
    }

    attributeChangedCallback(attribute: string, _before: unknown, text: string | null): void {
      if (this.#overtaken.delete(attribute)) return;
      this.#values.setAttribute(propsByAttribute.get(attribute)!, attribute, text);
      this.#requestUpdate();
    }

    connectedCallback(): void {
      this.#slotWatcher.observe(this, {
        childList: true,
        subtree: true,
        attributeFilter: ['slot'],
      });
      // A move can take the focus without an event, and the game would run on with no keys.
      if (this.#hasFocus) this.#handle.current?.focus();
      this.#requestUpdate();
    }

    disconnectedCallback(): void {
      this.#slotWatcher.disconnect();
      this.#requestUpdate();
    }

    adoptedCallback(): void {
      adoptStyles(this.#root);
      forgetRegistry(this.#root);
    }

    /** Waiting lets several changes make one new game, and tells a move from a removal. */
    #requestUpdate(): void {
      if (!this.#needsUpdate) queueMicrotask(() => this.#update());
      this.#needsUpdate = true;
    }

    #update(): void {
      if (!this.#needsUpdate) return;
      this.#needsUpdate = false;
      if (!this.isConnected) {
        this.#hasFocus = false;
        erase(this.#root);
        return;
      }
      const faults = [...this.#values.faults.values()];
      const props = this.#props();
      // To the game, no `paused` leaves the pause to the player. To a page, it means play on.
      if (this.#wasPaused && props.paused === undefined) {
        draw(this.#root, component, { ...props, paused: false }, faults);
      }
      this.#wasPaused = props.paused === true;
      draw(this.#root, component, props, faults);
      for (const fault of faults.filter((fault) => !this.#raisedFaults.has(fault))) {
        this.#raisedFaults.add(fault);
        this.#raise('onError', fault);
      }
    }

    #props(): Record<string, unknown> {
      const { focusScope, ...props } = this.#values.props;
      if (focusScope !== this.#focusScope?.current) {
        this.#focusScope = focusScope ? { current: focusScope } : undefined;
      }
      for (const name of callbacks) props[name] = (detail: unknown) => this.#raise(name, detail);
      return {
        ...props,
        ref: this.#handle,
        focusScope: this.#focusScope,
        startScreen: filledSlot(this, 'start'),
        endScreen: filledSlot(this, 'end'),
        // An error at mount comes before the handle, which tells whether it is on screen.
        onError: (error: GameError) => queueMicrotask(() => this.#report(error)),
      };
    }

    #report(error: GameError): void {
      // The game reports an error again once it has been reworded.
      if (this.#raisedFaults.has(error)) return;
      this.#raisedFaults.add(error);
      const isFatal = this.#handle.current?.getState().status === 'error';
      const prop = nameAttribute(this, table, error, isFatal);
      // A bad word in a list doesn't stop the game, so show the error here.
      if (prop && table[prop] === 'list') this.#values.faults.set(prop, error);
      else if (!isFatal && error.code === 'invalid-option')
        console.error(`Gamelets: ${error.message}`);
      if (prop) this.#requestUpdate();
      this.#raise('onError', error);
    }

    #raise(callback: string, detail: unknown): void {
      const init = { detail, bubbles: true, composed: true };
      this.dispatchEvent(new CustomEvent(eventOf(callback), init));
    }
  };
}
