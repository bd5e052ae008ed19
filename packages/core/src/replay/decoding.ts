import { isCount } from '../checks';
import { malformed, type BitReader } from './bits';
import { SAME_ENTRY, indexWidth, readWait } from './layout';

/** Unpacks an encoded log, an entry at a time. The last three arguments are its header's fields. */
export function* unpackLog(
  bits: BitReader,
  count: number,
  actions: readonly unknown[],
  next: readonly unknown[],
): Generator<unknown[]> {
  function readFollower(word: number): number {
    const choices = next[word];
    const follower: unknown =
      Array.isArray(choices) && choices[bits.read(indexWidth(choices.length))];
    return isCount(follower) ? follower : Infinity;
  }

  let entry: unknown[] | undefined;
  let [word, ticks] = [0, 0];
  for (let index = 0; index < count; index++) {
    const wait = readWait(bits);
    if (index > 0) word = readFollower(word);
    if (word >= actions.length) malformed('its log names an unknown action');
    if (wait === SAME_ENTRY) {
      (entry ?? malformed('its log has no first entry')).push(actions[word]);
    } else {
      if (entry) yield entry;
      entry = [(ticks += wait), actions[word]];
    }
  }
  bits.finish();
  if (entry) yield entry;
}
