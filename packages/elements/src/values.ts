import type { GameError } from '@gamelets/core';
import { attributeOf, findMisspelling, isAttribute, readAttribute } from './attributes';
import type { PropTable } from './props';

/** The props that a page has given an element, by attribute or by property. The last one counts. */
export class Values {
  readonly props: Record<string, unknown> = {};
  /** By prop, for each whose latest text could not be read. The prop keeps the value it had. */
  readonly faults = new Map<string, GameError>();
  readonly #table: PropTable;

  constructor(table: PropTable) {
    this.#table = table;
  }

  setAttribute(prop: string, attribute: string, text: string | null): void {
    const fault = findMisspelling(attribute, prop, this.#table[prop]);
    if (!fault) this.set(prop, text);
    else if (text === null) this.faults.delete(prop);
    else this.faults.set(prop, fault);
  }

  /** Text is read alike either way, since Vue and React set properties from attributes' text. */
  set(prop: string, value: unknown): void {
    const kind = this.#table[prop];
    this.faults.delete(prop);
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
