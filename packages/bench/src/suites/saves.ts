import { loadRun, sokoban, type Replay } from '@gamelets/core';
import { saving } from '../../../react/src/features/saving';
import { createPlayer } from '../../../react/src/player/player';
import type { Finding } from '../report';
import { median } from '../statistics';

const HISTORIES = [1000, 10_000, 100_000];
const MOVES = 500;
const ROUNDS = 15;
const MAX_RATIO = 2;

interface Cost {
  readonly moveMs: number;
  readonly saveMs: number;
}

// A player watches its page, which Node lacks.
Object.assign(globalThis, { window: new EventTarget(), document: new EventTarget() });

const move = (index: number): object => ({ type: 'move', direction: index % 2 ? 'down' : 'up' });

/** A player with both `storageKey` and `onSave` on, and a function that times one round of play. */
async function openGame(history: number): Promise<() => Cost> {
  let stored: string | null = null;
  let lastSave: Replay | undefined;
  const settings = {
    storageKey: 'bench',
    storage: {
      owner: 'bench',
      getItem: () => stored,
      setItem: (_: string, text: string) => (stored = text),
    },
    onSave: (replay: Replay) => (lastSave = replay),
  };
  const player = createPlayer({
    definition: { game: sokoban, messages: {}, controls: {} },
    features: [saving],
    settings,
  });
  player.configure({});
  player.connect();
  await new Promise((resolve) => player.whenever(({ status }) => status === 'playing', resolve));
  for (let index = 0; index < history; index++) player.play([move(index)]);

  return () => {
    const startMs = performance.now();
    for (let index = 0; index < MOVES; index++) player.play([move(index)]);
    const movedMs = performance.now();
    player.pause();
    const saveMs = performance.now() - movedMs;

    const [save] = Object.values<string>(JSON.parse(String(stored)).games.sokoban.saves);
    const lengths = [loadRun(sokoban, save).state.moves, lastSave?.log.length];
    if (lengths.some((length) => length !== history + MOVES)) throw new Error('Moves were lost');
    player.resume();
    for (let index = 0; index < MOVES; index++) player.undo();
    player.pause();
    player.resume();
    return { moveMs: (movedMs - startMs) / MOVES, saveMs };
  };
}

/** What a Sokoban move costs with saving on, as the game grows long. */
export async function run(): Promise<Finding[]> {
  const games = await Promise.all(HISTORIES.map(openGame));
  // The lengths take turns, so that a busy machine slows them alike. The order turns round each time,
  // so that no one game always pays for the garbage of the longest one's save.
  const rounds = Array.from({ length: ROUNDS }, (_, round) =>
    round % 2
      ? [...games]
          .reverse()
          .map((play) => play())
          .reverse()
      : games.map((play) => play()),
  );
  const mediansOf = (name: keyof Cost): number[] =>
    HISTORIES.map((_, at) => median(rounds.map((costs) => costs[at][name])));
  const moveMs = mediansOf('moveMs');
  const ratio = Math.max(...moveMs) / Math.min(...moveMs);
  const lengths = HISTORIES.map((history) => history.toLocaleString('en')).join(', ');
  return [
    {
      measure: `A move with storageKey and onSave, after ${lengths} moves`,
      result: `${moveMs.map((ms) => (ms * 1000).toFixed(1)).join(', ')} µs (${ratio.toFixed(2)}×)`,
      target: `within ${MAX_RATIO}×`,
      isMet: ratio <= MAX_RATIO,
    },
    {
      measure: 'The save that follows once the player rests',
      result: `${mediansOf('saveMs')
        .map((ms) => ms.toFixed(1))
        .join(', ')} ms`,
    },
  ];
}
