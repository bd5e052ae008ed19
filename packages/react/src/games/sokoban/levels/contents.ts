import { GameError } from '@gamelets/core/internal/errors';
import type { SokobanCollection, SokobanCollectionLevel } from '@gamelets/core/sokoban';
import {
  MAX_COLLECTION_BYTES,
  readCollection,
} from '@gamelets/core/internal/games/sokoban/formats/collection';
import { expandLurd } from '@gamelets/core/internal/games/sokoban/formats/lurd';
import { createReferee } from '@gamelets/core/internal/games/sokoban/formats/referee';
import { readLevel } from '@gamelets/core/internal/games/sokoban/level';
import { sokoban } from '@gamelets/core/internal/games/sokoban/rules';
import type { SokobanProps } from '../props';
import type { Collection, Contents, FileContents } from './selection';

/** The decoder is 12 kB, so it is fetched only for bytes. */
async function fileContents(bytes: Uint8Array): Promise<FileContents> {
  const { decodeFile } = await import('@gamelets/core/internal/games/sokoban/formats/file');
  return { bytes, readText: () => decodeFile(bytes) };
}

/** What a collection holds, in a form that can be compared. */
export async function readContents(source: SokobanProps['collection']): Promise<Contents> {
  // Not instanceof, which fails for a value from another frame.
  const kind = Object.prototype.toString.call(source).slice('[object '.length, -1);
  if (kind === 'File' || kind === 'Blob') {
    // One byte too many is enough for the parser to refuse it.
    return readContents(await (source as Blob).slice(0, MAX_COLLECTION_BYTES + 1).arrayBuffer());
  }
  if (kind === 'ArrayBuffer') return fileContents(new Uint8Array(source as ArrayBuffer));
  return ArrayBuffer.isView(source)
    ? fileContents(new Uint8Array(source.buffer, source.byteOffset, source.byteLength))
    : (source as Contents);
}

function isParsed(contents: Contents | undefined): contents is SokobanCollection {
  return Array.isArray((contents as SokobanCollection | undefined)?.levels);
}

function isFile(contents: Contents | undefined): contents is FileContents {
  return typeof (contents as FileContents | undefined)?.readText === 'function';
}

export function isSameContents(a: Contents | undefined, b: Contents): boolean {
  if (isFile(a) && isFile(b)) {
    return (
      a.bytes.length === b.bytes.length && a.bytes.every((byte, index) => byte === b.bytes[index])
    );
  }
  if (isParsed(a) && isParsed(b)) {
    return (
      a.levels.length === b.levels.length &&
      a.levels.every((level, index) => level?.board === b.levels[index]?.board)
    );
  }
  return a === b;
}

/** Those of a level's solutions that really win it, each up to its winning move. */
function winnersOf({ board, solutions }: SokobanCollectionLevel): string[] {
  if (!Array.isArray(solutions) || solutions.length === 0) return [];
  const playToWin = createReferee(readLevel(board));
  return solutions.flatMap((moves) => playToWin(expandLurd(String(moves)) ?? '') ?? []);
}

/** A host may have put it together itself, and records go by each board's one spelling. */
function checkParsed({ title, author, levels, problems }: SokobanCollection): SokobanCollection {
  if (levels.length === 0) throw new GameError('invalid-collection', 'The collection has no level');
  const checked = levels.map((level, index) => {
    try {
      const board = sokoban.setup({ level: level?.board ?? '' }).level as string;
      return { ...level, board, solutions: winnersOf(level) };
    } catch (cause) {
      const message = `Level ${index + 1}: ${(cause as Error).message}`;
      throw new GameError('invalid-collection', message, { cause });
    }
  });
  return { title, author, levels: checked, problems: problems ?? [] };
}

/** Throws `GameError`. */
export function toCollection(contents: Contents): Collection {
  const parsed = isParsed(contents)
    ? checkParsed(contents)
    : readCollection(isFile(contents) ? contents.readText() : contents);
  const levels = parsed.levels.map(({ solutions, ...level }) => ({
    ...level,
    par: solutions.map(({ length }) => length).sort((a, b) => a - b)[0],
  }));
  return { ...parsed, levels };
}
