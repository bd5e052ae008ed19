// The only module that needs chardet and TextDecoder. Code that has text imports collection.ts.
import { detect } from 'chardet';
import { GameError } from '../../../errors';
import {
  checkFileSize,
  readCollection,
  type SokobanCollection,
  type SokobanCollectionOptions,
} from './collection';

declare const TextDecoder: new (encoding?: string) => {
  decode(bytes: Uint8Array, options: { stream: boolean }): string;
};

/** A view of a buffer. Anything else stays as it is. */
function unwrap(source: string | ArrayBufferView | ArrayBuffer): string | ArrayBufferView {
  // Not instanceof, which fails for a buffer from another frame.
  const isBuffer = Object.prototype.toString.call(source) === '[object ArrayBuffer]';
  return isBuffer ? new Uint8Array(source as ArrayBuffer) : (source as string | ArrayBufferView);
}

/** Throws `GameError`. */
export function decodeFile({ buffer, byteOffset, byteLength }: ArrayBufferView): string {
  checkFileSize(byteLength);
  const bytes = new Uint8Array(buffer, byteOffset, byteLength);
  const encoding = detect(bytes) ?? 'UTF-8';
  try {
    // Without `stream`, Node 20 reads the quotes and dashes of Windows-1252 as control characters.
    return new TextDecoder(encoding).decode(bytes, { stream: true });
  } catch (cause) {
    const message = `The file seems to be in ${encoding}, which can't be read here. Give it as UTF-8, or as text`;
    throw new GameError('invalid-collection', message, { cause });
  }
}

/**
 * Reads a level file in XSB/TXT, .sok or SLC, of up to 4 MB. A bad level goes to `problems`;
 * a file with no playable level throws `GameError`.
 */
export function parseCollection(
  source: string | Uint8Array | ArrayBuffer,
  options?: SokobanCollectionOptions,
): SokobanCollection {
  const content = unwrap(source);
  return readCollection(ArrayBuffer.isView(content) ? decodeFile(content) : content, options);
}
