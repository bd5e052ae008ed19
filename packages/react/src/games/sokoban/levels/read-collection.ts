// From what a host or a player hands over to levels that are ready to play.
import { GameError } from '@gamelets/core/internal/errors';
import {
  MAX_COLLECTION_BYTES,
  readCollection as parseText,
} from '@gamelets/core/internal/games/sokoban/formats/collection';
import { expandLurd } from '@gamelets/core/internal/games/sokoban/formats/lurd';
import { createSolutionChecker } from '@gamelets/core/internal/games/sokoban/formats/solution-checker';
import { readLevel } from '@gamelets/core/internal/games/sokoban/level';
import type { SokobanCollection, SokobanCollectionLevel } from '@gamelets/core/sokoban';
import { normalBoard, type Collection } from './collection';
import type { ReadCollection } from './types';

/** The decoder is large, so it is fetched only for bytes. */
async function decode(bytes: Uint8Array): Promise<string> {
  const { decodeFile } = await import('@gamelets/core/internal/games/sokoban/formats/file');
  return decodeFile(bytes);
}

async function bytesOf(source: unknown): Promise<Uint8Array | undefined> {
  // Not instanceof, which fails for a value from another frame.
  const kind = Object.prototype.toString.call(source).slice('[object '.length, -1);
  if (kind === 'File' || kind === 'Blob') {
    // One byte too many is enough for it to be refused.
    return bytesOf(await (source as Blob).slice(0, MAX_COLLECTION_BYTES + 1).arrayBuffer());
  }
  if (kind === 'ArrayBuffer') return new Uint8Array(source as ArrayBuffer);
  if (!ArrayBuffer.isView(source)) return undefined;
  return new Uint8Array(source.buffer, source.byteOffset, source.byteLength);
}

export async function readText(file: Blob): Promise<string> {
  return decode((await bytesOf(file)) as Uint8Array);
}

function isParsed(contents: unknown): contents is SokobanCollection {
  return Array.isArray((contents as SokobanCollection | undefined)?.levels);
}

function isSameContents(a: unknown, b: unknown): boolean {
  if (a instanceof Uint8Array && b instanceof Uint8Array) {
    return a.length === b.length && a.every((byte, index) => byte === b[index]);
  }
  if (!isParsed(a) || !isParsed(b)) return a === b;
  return (
    a.levels.length === b.levels.length &&
    a.levels.every((level, index) => level?.board === b.levels[index]?.board)
  );
}

/** Those of a level's solutions that really win it, each up to its winning move. */
function winnersOf({ board, solutions }: SokobanCollectionLevel): string[] {
  if (!Array.isArray(solutions) || solutions.length === 0) return [];
  const playToWin = createSolutionChecker(readLevel(board));
  return solutions.flatMap((moves) => playToWin(expandLurd(String(moves)) ?? '') ?? []);
}

/** A host may have put it together itself. */
function checkParsed({ title, author, levels, problems }: SokobanCollection): SokobanCollection {
  if (levels.length === 0) throw new GameError('invalid-collection', 'The collection has no level');
  const checked = levels.map((level, index) => {
    try {
      return { ...level, board: normalBoard(level?.board ?? ''), solutions: winnersOf(level) };
    } catch (cause) {
      const message = `Level ${index + 1}: ${(cause as Error).message}`;
      throw new GameError('invalid-collection', message, { cause });
    }
  });
  return { title, author, levels: checked, problems: problems ?? [] };
}

/** Throws `GameError`. */
export function toCollection(contents: string | SokobanCollection): Collection {
  const parsed = isParsed(contents) ? checkParsed(contents) : parseText(contents);
  const levels = parsed.levels.map(({ solutions, ...level }) => {
    const solution = [...solutions].sort((a, b) => a.length - b.length).at(0);
    return { ...level, solution, par: solution?.length };
  });
  return { ...parsed, levels };
}

/** Reads a host's `collection`. If it holds what the `last` one did, so are the levels the same. */
export async function readCollection(
  source: unknown,
  last?: ReadCollection,
): Promise<ReadCollection> {
  const bytes = await bytesOf(source);
  const contents = bytes ?? source;
  if (last && isSameContents(last.contents, contents)) return { ...last, source };
  try {
    const collection = toCollection(bytes ? await decode(bytes) : (source as string));
    return { source, contents, collection };
  } catch (cause) {
    // A failed download is no fault of the contents, and can be tried again.
    if (!(cause instanceof GameError)) throw cause;
    return { source, contents, error: cause };
  }
}
