import type { GameError } from '@gamelets/core';
import {
  attributeOf,
  findLostObject,
  findMisspelling,
  isAttribute,
  readAttribute,
} from './attributes';
import type { PropTable } from './props';

/** The props that a page has given an element, by attribute or by property. The last one counts. */
export class Values {
  readonly props: Record<string, unknown> = {};
  /** By prop, for each whose latest text could not be read. The prop keeps the value it had. */
  readonly faults = new Map<string, GameError>();
  /** By prop, for each object that came as an attribute's text. The game plays without it. */
  readonly lost = new Map<string, GameError>();
  readonly #table: PropTable;

  constructor(table: PropTable) {
    this.#table = table;
  }

  setAttribute(prop: string, attribute: string, text: string | null): void {
    const kind = this.#table[prop];
    const lost = findLostObject(prop, kind, text);
    const fault = findMisspelling(attribute, prop);
    if (!lost && !fault) return this.set(prop, text);
    this.#forgive(prop);
    if (text === null) return;
    if (lost) this.lost.set(prop, lost);
    else if (fault) this.faults.set(prop, fault);
  }

  #forgive(prop: string): void {
    this.faults.delete(prop);
    this.lost.delete(prop);
  }

  /** Text is read alike either way, since Vue and React set properties from attributes' text. */
  set(prop: string, value: unknown): void {
    const kind = this.#table[prop];
    this.#forgive(prop);
    if (value === null || value === undefined) {
      delete this.props[prop];
    } else if (typeof value !== 'string' || !isAttribute(kind)) {
      this.props[prop] = value;
    } else {
      try {
        this.props[prop] = readAttribute(attributeOf(prop), kind, value);
      } catch (fault) {
        this.faults.set(prop, fault as GameError);
      }
    }
  }
}
