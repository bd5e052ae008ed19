import type { GameError } from '@gamelets/core';
import { attributeOf } from './attributes';
import type { PropTable } from './props';

/**
 * Rewords a game's error to name the attribute that caused it: `tick-ms`, where the game says
 * `tickMs`. Returns that attribute's prop, if there is one.
 */
export function nameAttribute(
  element: Element,
  table: PropTable,
  error: GameError,
  isFatal: boolean,
): string | undefined {
  // Only the code names a bad level or collection. A player's own file gives these too, but plays on.
  const source = error.code.replace('invalid-', '');
  if (isFatal && element.hasAttribute(source)) error.message = `${source}: ${error.message}`;

  const [prop] = error.message.split(/\W/);
  const attribute = attributeOf(prop);
  if (!Object.hasOwn(table, prop) || !element.hasAttribute(attribute)) return undefined;
  error.message = error.message.replace(prop, attribute);
  return prop;
}
