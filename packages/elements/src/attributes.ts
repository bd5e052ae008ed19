import { GameError } from '@gamelets/core';
import { checkChoice, refuseOption } from '@gamelets/core/internal/checks';

/** How an attribute's text is read. An array lists the words allowed. */
type AttributeKind = 'text' | 'number' | 'flag' | 'flag-or-text' | 'list' | readonly string[];

/** A prop is an attribute and a property, a property alone, or an event. */
export type Kind = AttributeKind | 'property' | 'event';

const FLAGS = new Map([
  ['', true],
  ['true', true],
  ['false', false],
]);

export function isAttribute(kind: Kind): kind is AttributeKind {
  return kind !== 'property' && kind !== 'event';
}

/** `tickMs` → `tick-ms`. */
export function attributeOf(prop: string): string {
  return prop.replace(/[A-Z]/g, '-$&').toLowerCase();
}

/** The attributes that a page may write for a prop, rightly or not. HTML reads `tickMs` as `tickms`. */
export function spellingsOf(prop: string): string[] {
  return [attributeOf(prop), prop.toLowerCase()];
}

/** The fault in a spelling that would do nothing, if this is one. */
export function findMisspelling(attribute: string, prop: string): GameError | undefined {
  const right = attributeOf(prop);
  if (attribute === right) return undefined;
  return new GameError('invalid-option', `${attribute} is not an attribute. Use ${right}`);
}

/** Vue writes an object as an attribute, unless it finds a property of the very same name. */
export function findLostObject(
  prop: string,
  kind: Kind,
  text: string | null,
): GameError | undefined {
  if (isAttribute(kind) && text !== String({})) return undefined;
  const message = `${prop} came as an attribute, and is ignored. Set the property: in Vue, :${prop}.prop`;
  return new GameError('invalid-option', message);
}

/** `onScoreChange` → `gamelets-score-change`. */
export function eventOf(callback: string): string {
  return attributeOf(callback).replace(/^on/, 'gamelets');
}

/** The prop that a text stands for. Throws a `GameError` that names the attribute. */
export function readAttribute(attribute: string, kind: AttributeKind, text: string): unknown {
  // HTML allows a flag's own name as its value.
  const flag = text === attribute || FLAGS.get(text);
  switch (kind) {
    case 'text':
      return text;
    case 'number':
      return text.trim() && Number.isFinite(Number(text))
        ? Number(text)
        : refuseOption(attribute, 'a number', text);
    case 'flag':
      return flag ?? refuseOption(attribute, 'empty, "true" or "false"', text);
    case 'flag-or-text':
      return flag ?? text;
    case 'list':
      return text.split(/[\s,]+/).filter(Boolean);
    default:
      return checkChoice(attribute, text, kind);
  }
}
