import { startRun, type Game, type Run, type Summary } from '@gamelets/core';

export interface Dealt<O, S, A, M extends Summary> {
  readonly run: Run<O, S, A, M>;
  readonly isSeedDrawn: boolean;
  readonly recordKey: string;
}

/** A short name for a JSON value. Stored records are found by it, so it can never change. */
export function fingerprint(value: unknown): string {
  const text = JSON.stringify(value);
  return [0x01000193, 0x2c9277b5]
    .map((multiplier) => {
      let hash = 1;
      for (let index = 0; index < text.length; index++) {
        hash = Math.imul(hash ^ text.charCodeAt(index), multiplier);
        hash ^= hash >>> 15;
      }
      return (hash >>> 0).toString(36);
    })
    .join('-');
}

export function definedOnly<O>(options: O): O {
  return Object.fromEntries(
    Object.entries(options ?? {}).filter(([, value]) => value !== undefined),
  ) as O;
}

export function withSeed<O>(options: O, seed: string | undefined): O {
  return { ...options, seed };
}

/** Names the records of a checked setup. */
export function recordKeyOf(game: { rulesVersion: number }, setup: unknown): string {
  return fingerprint([game.rulesVersion, setup]);
}

/** Describes a run that was set up by `options`: a seed that they leave open is not its record's. */
export function describeRun<O, S, A, M extends Summary>(
  run: Run<O, S, A, M>,
  options: O,
): Dealt<O, S, A, M> {
  const isSeedDrawn = 'seed' in Object(run.setup) && !('seed' in Object(options));
  const setup = isSeedDrawn ? withSeed(run.setup, undefined) : run.setup;
  return { run, isSeedDrawn, recordKey: recordKeyOf(run.game, setup) };
}

/** A new run, with a fresh seed if the game takes one and the options give none. */
export function deal<O, S, A, M extends Summary>(
  game: Game<O, S, A, M>,
  options: O,
): Dealt<O, S, A, M> {
  const dealt = describeRun(startRun(game, options), options);
  const seed = Math.random().toString(36).slice(2);
  return dealt.isSeedDrawn ? { ...dealt, run: startRun(game, withSeed(options, seed)) } : dealt;
}
