import type { BitReader, BitWriter } from './bits';

// The layout is described in docs/contributing/encodings.md. Stored strings depend on it for good.
export const PREFIX = 'G1.';
const WAIT_BITS = 2;
const LONG_WAIT = 3;
/** In place of a wait: the action belongs to the entry before. */
export const SAME_ENTRY = -1;

export function writeWait(bits: BitWriter, wait: number): void {
  const isShort = wait >= 0 && wait < LONG_WAIT;
  bits.write(isShort ? wait : LONG_WAIT, WAIT_BITS);
  if (!isShort) bits.writeCount(wait === SAME_ENTRY ? 1 : wait - 1);
}

export function readWait(bits: BitReader): number {
  const wait = bits.read(WAIT_BITS);
  if (wait < LONG_WAIT) return wait;
  const count = bits.readCount();
  return count === 1 ? SAME_ENTRY : count + 1;
}

export function indexWidth(choices: number): number {
  return 32 - Math.clz32(Math.max(0, choices - 1));
}
