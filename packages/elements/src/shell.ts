// What a page sees of an element: its attributes, properties and events. A view does the drawing.
import { eventOf, spellingsOf } from './attributes';
import { messagesFor } from './languages';
import type { PropTable } from './props';
import { Values } from './values';

/** What an element gives its view. */
export interface Shell {
  readonly element: HTMLElement;
  readonly root: ShadowRoot;
  readonly values: Values;
  /** Whether another view came before this one, and has seen to `autoFocus`. */
  readonly followsPoster: boolean;
  requestUpdate(): void;
  /** Dispatches the event that stands for a callback. */
  raise(callback: string, detail: unknown): void;
  /** Puts the game in a poster's place, once the game's script has run. */
  showGame(): void;
}

/** What fills an element's shadow root: its game, or the poster in front of it. */
export interface View {
  readonly styles: string;
  readonly handle?: object | null;
  draw(props: Record<string, unknown>): void;
  /** The element has left the document. */
  erase(): void;
  focus(): void;
}

export type CreateView = (shell: Shell) => View;

interface ShellClass extends CustomElementConstructor {
  createGame?: CreateView;
}

/**
 * Defines a tag, unless this is a server or the tag is defined already. Returns its class, through
 * which a game's script reaches the elements that a lazy script has made.
 */
export function defineShell(
  tag: string,
  table: PropTable,
  createView: CreateView,
): ShellClass | undefined {
  if (typeof customElements === 'undefined') return undefined;
  if (!customElements.get(tag)) customElements.define(tag, createClass(table, createView));
  return customElements.get(tag);
}

function createClass(table: PropTable, createView: CreateView): ShellClass {
  const properties = Object.keys(table).filter((name) => table[name] !== 'event');
  const propsByAttribute = new Map(
    properties.flatMap((name) => spellingsOf(name).map((attribute) => [attribute, name])),
  );

  return class GameElement extends HTMLElement {
    static observedAttributes = [...propsByAttribute.keys()];
    declare static createGame: CreateView;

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
    readonly #requestUpdate = (): void => {
      // Waiting lets several changes make one new game, and tells a move from a removal.
      if (!this.#needsUpdate) queueMicrotask(() => this.#update());
      this.#needsUpdate = true;
    };
    readonly #watcher = new MutationObserver(this.#requestUpdate);
    /** Attributes that the upgrade has yet to report, and that a property has overtaken. */
    readonly #overtaken = new Set<string>();
    #view!: View;
    #needsUpdate = false;
    #hasFocus = false;

    constructor() {
      super();
      this.#show(createView);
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

    get game(): object | null {
      this.#update();
      return this.#view.handle ?? null;
    }

    override focus(): void {
      this.#update();
      this.#view.focus();
    }

    attributeChangedCallback(attribute: string, _before: unknown, text: string | null): void {
      if (this.#overtaken.delete(attribute)) return;
      this.#values.setAttribute(propsByAttribute.get(attribute)!, attribute, text);
      this.#requestUpdate();
    }

    connectedCallback(): void {
      this.#watcher.observe(this, { childList: true, subtree: true, attributeFilter: ['slot'] });
      for (const tree of [this.getRootNode(), this.ownerDocument]) {
        this.#watcher.observe(tree, { subtree: true, attributeFilter: ['lang'] });
      }
      // A move can take the focus without an event, and the game would run on with no keys.
      if (this.#hasFocus) this.#view.focus();
      this.#requestUpdate();
    }

    disconnectedCallback(): void {
      this.#watcher.disconnect();
      this.#requestUpdate();
    }

    adoptedCallback(): void {
      // The game is drawn afresh, so that its listeners and styles are those of the new document.
      this.#view.erase();
      this.#adoptStyles();
    }

    /** A strict CSP allows an adopted stylesheet. One serves only the document that made it. */
    #adoptStyles(): void {
      const window = this.ownerDocument.defaultView;
      if (!window) return;
      const sheet = new window.CSSStyleSheet();
      sheet.replaceSync(this.#view.styles);
      this.#root.adoptedStyleSheets = [sheet];
    }

    #show(create: CreateView): void {
      this.#root.replaceChildren();
      this.#view = create({
        element: this,
        root: this.#root,
        values: this.#values,
        followsPoster: !!this.#view,
        requestUpdate: this.#requestUpdate,
        raise: (callback, detail) => {
          const init = { detail, bubbles: true, composed: true };
          this.dispatchEvent(new CustomEvent(eventOf(callback), init));
        },
        showGame: () => this.#show(GameElement.createGame),
      });
      this.#adoptStyles();
      this.#requestUpdate();
    }

    #update(): void {
      if (!this.#needsUpdate) return;
      this.#needsUpdate = false;
      if (this.isConnected) {
        const { props } = this.#values;
        const messages = props.messages ?? messagesFor(this, this.#requestUpdate);
        this.#view.draw({ ...props, messages });
      } else {
        this.#hasFocus = false;
        this.#view.erase();
      }
    }
  };
}
