import { GameError } from '../errors';

const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
const BITS_PER_CHARACTER = 6;
export const ASCII_BITS = 7;
const MAX_COUNT_BITS = 30;
/** The most that fits in 32 bits beside a character's worth. */
const MAX_READ_BITS = 24;
/** Few enough to pass as one call's arguments. */
const CHUNK_CHARACTERS = 4096;
const DIGITS = /* @__PURE__ */ Int8Array.from({ length: 128 }, (_, code) =>
  ALPHABET.indexOf(String.fromCharCode(code)),
);
export const MAX_COUNT = 0x7fffffff;

export function malformed(cause: string): never {
  throw new GameError('malformed-replay', `The replay is malformed: ${cause}`);
}

/** Packs numbers into URL-safe characters, highest bit first. */
export class BitWriter {
  private readonly characters: string[] = [];
  /** The bits not yet written, behind a leading 1. */
  private pending = 1;

  write(value: number, width: number): void {
    for (let bit = width - 1; bit >= 0; bit--) {
      this.pending = (this.pending << 1) | ((value >>> bit) & 1);
      if (this.pending >= ALPHABET.length) {
        this.characters.push(ALPHABET[this.pending - ALPHABET.length]);
        this.pending = 1;
      }
    }
  }

  /** Elias gamma code for a number from 1 to `MAX_COUNT`: the smaller, the shorter. */
  writeCount(count: number): void {
    const width = 32 - Math.clz32(count);
    this.write(0, width - 1);
    this.write(count, width);
  }

  finish(): string {
    while (this.pending !== 1) this.write(0, 1);
    return this.characters.join('');
  }
}

function digitAt(text: string, position: number): number {
  if (position === text.length) malformed('it is cut short');
  const digit = DIGITS[text.charCodeAt(position)];
  return digit >= 0 ? digit : malformed('it holds a character that is not URL-safe');
}

export class BitReader {
  /** Its lowest `bitsLeft` bits are taken from the text, and not yet read. */
  private buffer = 0;
  private bitsLeft = 0;

  constructor(
    private readonly text: string,
    private position = 0,
  ) {}

  read(width: number): number {
    if (width > MAX_READ_BITS)
      return (this.read(width - MAX_READ_BITS) << MAX_READ_BITS) | this.read(MAX_READ_BITS);
    for (; this.bitsLeft < width; this.bitsLeft += BITS_PER_CHARACTER) {
      this.buffer = (this.buffer << BITS_PER_CHARACTER) | digitAt(this.text, this.position++);
    }
    this.bitsLeft -= width;
    return (this.buffer >> this.bitsLeft) & ((1 << width) - 1);
  }

  readAscii(length: number): string {
    const bitsInText = (this.text.length - this.position) * BITS_PER_CHARACTER + this.bitsLeft;
    if (length * ASCII_BITS > bitsInText) malformed('it is cut short');
    const chunks: string[] = [];
    for (let left = length; left > 0; left -= CHUNK_CHARACTERS) {
      const codes: number[] = [];
      while (codes.length < Math.min(left, CHUNK_CHARACTERS)) codes.push(this.read(ASCII_BITS));
      chunks.push(String.fromCharCode(...codes));
    }
    return chunks.join('');
  }

  readCount(): number {
    let width = 0;
    while (this.read(1) === 0) if (++width > MAX_COUNT_BITS) malformed('a number is too long');
    return (1 << width) | this.read(width);
  }

  finish(): void {
    if (this.read(this.bitsLeft) !== 0 || this.position < this.text.length) {
      malformed('there is data after its end');
    }
  }
}
