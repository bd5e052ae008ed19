import { MAX_NAME_LENGTH } from './rules';

/** Control characters, halves of a pair, and breaks of line. */
const NOT_ONE_LINE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}]/u;
/** Spaces, joiners, fillers and bare accents, and two symbols that are drawn blank. */
const INVISIBLE = /[\p{Z}\p{C}\p{M}\p{Default_Ignorable_Code_Point}\u2800\u{1d159}]/gu;

export function isName(name: unknown): name is string {
  return (
    typeof name === 'string' &&
    name.length <= MAX_NAME_LENGTH &&
    !NOT_ONE_LINE.test(name) &&
    name.replace(INVISIBLE, '') !== ''
  );
}
