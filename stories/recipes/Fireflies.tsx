import { GameError, type Game, type Tick } from '@gamelets/core';
import { useGame, useGameState } from '@gamelets/react';
import type { KeyboardEvent, ReactElement } from 'react';

const SPOTS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const TICK_MS = 100;
const GAME_TICKS = 200;
const GLOW_TICKS = 12;

type Options = { seed?: string | number };
type Action = { type: 'catch'; spot: number } | Tick;
type State = { lit: number; glow: number; ticksLeft: number; score: number; random: number };

/** The firefly picks another spot. Chance lives in the state, so a replay comes out the same. */
function flit(state: State): State {
  const random = (state.random * 48271) % 2147483647;
  const others = SPOTS.filter((spot) => spot !== state.lit);
  return { ...state, random, lit: others[random % others.length], glow: GLOW_TICKS };
}

/** The rules. `verifyReplay(fireflies, replay)` checks a score, as for any other game. */
export const fireflies: Game<Options, State, Action> = {
  id: 'fireflies',
  rulesVersion: 1,
  best: 'highest',
  // A setup that has a `seed` gets a fresh one for each game, unless the host gives one.
  setup: ({ seed = '' } = {}) => ({ seed: String(seed) }),
  init(options) {
    const letters = [...String(fireflies.setup(options).seed)];
    const hash = letters.reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 1e9, 0);
    return flit({ lit: 0, glow: 0, ticksLeft: GAME_TICKS, score: 0, random: hash + 1 });
  },
  reduce(state, action) {
    if (state.ticksLeft === 0) return state;
    if (action.type === 'tick') {
      const later = { ...state, glow: state.glow - 1, ticksLeft: state.ticksLeft - 1 };
      return later.glow > 0 ? later : flit(later);
    }
    const isCaught = action.type === 'catch' && action.spot === state.lit;
    return isCaught ? flit({ ...state, score: state.score + 1 }) : state;
  },
  parseAction(input) {
    const { type, spot } = Object(input);
    if (type === 'catch' && SPOTS.includes(spot)) return { type, spot };
    throw new GameError('invalid-action', 'An action is a catch, at a spot from 1 to 9');
  },
  summary: ({ ticksLeft, score }) => ({ outcome: ticksLeft > 0 ? 'playing' : 'won', score }),
  tickMs: () => TICK_MS,
};

export function Fireflies(): ReactElement {
  // The clock, pausing, replays and the saved game all come from here.
  const controller = useGame(fireflies, {}, { storageKey: 'fireflies' });
  const { status, lit, score, seconds } = useGameState(controller, ({ status, state }) => ({
    status,
    lit: status === 'playing' ? state.lit : 0,
    score: state.score,
    seconds: Math.ceil((state.ticksLeft * TICK_MS) / 1000),
  }));

  function onKeyDown({ key }: KeyboardEvent): void {
    controller.dispatch({ type: 'catch', spot: Number(key) });
  }

  const [label, onClick] =
    status === 'playing'
      ? ['Pause', controller.pause]
      : status === 'paused'
        ? ['Resume', controller.resume]
        : [status === 'won' ? 'Play again' : 'Start', controller.start];

  return (
    // `attach` lets the game pause itself when focus leaves it or it scrolls out of view.
    <div className="fireflies" ref={controller.attach} tabIndex={-1} onKeyDown={onKeyDown}>
      <style>{STYLES}</style>
      <h2>Fireflies</h2>
      <p role="status">
        {status === 'won' ? `You caught ${score}.` : 'Tap the light, or press its number.'}
      </p>
      <div className="fireflies-meadow">
        {SPOTS.map((spot) => (
          <button
            key={spot}
            className={spot === lit ? 'lit' : undefined}
            aria-label={spot === lit ? `${spot}, lit` : undefined}
            onClick={() => controller.dispatch({ type: 'catch', spot })}
          >
            {spot}
          </button>
        ))}
      </div>
      <footer>
        <span>Caught {score}</span>
        <button onClick={onClick}>{label}</button>
        <span>{seconds} s left</span>
      </footer>
    </div>
  );
}

const STYLES = `
  .fireflies {
    max-width: 360px; margin: auto; padding: clamp(16px, 4vw, 28px); border-radius: 20px;
    background: #0d2233; color: #d6e8f0; text-align: center;
  }
  .fireflies :is(h2, p) { margin: 0; }
  .fireflies button { border: 0; border-radius: 99px; font: inherit; cursor: pointer; }
  .fireflies-meadow { display: grid; grid-template-columns: repeat(3, 1fr); gap: 16px; margin: 24px 0; }
  .fireflies-meadow button {
    aspect-ratio: 1; background: #17374d; color: #a9c6d6; font-size: 24px; touch-action: manipulation;
  }
  .fireflies-meadow .lit { background: #f4ff7a; color: #0d2233; box-shadow: 0 0 36px 6px #f4ff7a99; }
  .fireflies footer { display: grid; grid-template-columns: 1fr auto 1fr; align-items: center; }
  .fireflies footer button { padding: 10px 20px; background: #f4ff7a; color: #0d2233; font-weight: 700; }`;
