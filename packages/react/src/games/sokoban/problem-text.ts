import type { GameErrorDetail } from '@gamelets/core';
import type { Translate } from '../../player/translate';

/** A board's problem in the player's language, or nothing if there is no message for it. */
export function problemText(
  { reason, row = 0, column = 0, ...counts }: GameErrorDetail,
  t: Translate,
): string | undefined {
  const key = `sokoban.${reason}`;
  const text = t(key, { ...counts, row: row + 1, column: column + 1 });
  return text === key ? undefined : text;
}
