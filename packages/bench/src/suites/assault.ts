import { starWar } from '@gamelets/core/star-war';
import { createAutopilot } from '@gamelets/core/star-war/autopilot';
import {
  createParkedBot,
  createSkilledBot,
  createSweepingBot,
  type Bot,
  type Skill,
} from '../assault-bots';
import type { Finding } from '../report';
import { median, quantile } from '../statistics';

interface Ending {
  readonly wave: number;
  readonly seconds: number;
  readonly score: number;
}

const SEEDS = 20;
/** A game is stopped here, since the autopilot might never lose. */
const LAST_WAVE = 25;
const PARKING_PLACES = [32, 100, 180, 270, 360, 450, 540, 620, 688];
const SKILLS: Record<string, Skill> = {
  novice: { reactionTicks: 45, noise: 70, lapses: 30 },
  regular: { reactionTicks: 32, noise: 45, lapses: 18 },
  expert: { reactionTicks: 22, noise: 25, lapses: 8 },
};
const DODGER: Skill = { reactionTicks: 25, noise: 0, lapses: 0 };
const DODGED_WAVES = [4, 5, 19, 20, 95, 99];
const DODGED_SEEDS = 8;
const DODGING_TICKS = 3000;
const TICK = { type: 'tick' } as const;

function playGames(createBot: (seed: number) => Bot): Ending[] {
  return Array.from({ length: SEEDS }, (_, seed) => {
    const bot = createBot(seed);
    let [state, ticks] = [starWar.init({ mode: 'assault', seed }), 0];
    for (; state.outcome === 'playing' && state.level < LAST_WAVE; ticks++) {
      state = starWar.reduce(bot(state).reduce(starWar.reduce, state), TICK);
    }
    return { wave: state.level, seconds: Math.round(ticks / 100), score: state.score };
  });
}

function medianOf(endings: readonly Ending[], figure: keyof Ending): number {
  return median(endings.map((ending) => ending[figure]));
}

function describe(player: string, endings: readonly Ending[]): Finding {
  const waves = endings.map(({ wave }) => wave);
  const [low, high] = [quantile(waves, 0.1), quantile(waves, 0.9)];
  return {
    measure: `${player}, ${SEEDS} seeds`,
    result:
      `median wave ${median(waves)} (10% to 90%: ${low} to ${high}), ` +
      `${medianOf(endings, 'seconds')} s, score ${medianOf(endings, 'score')}`,
  };
}

/** Lives lost in one wave by a bot that only dodges, and so faces the whole wave all the time. */
function hitsOnDodger(wave: number, seed: number): number {
  const bot = createSkilledBot(DODGER, seed);
  const cleared = { ...starWar.init({ mode: 'assault', seed, lives: 99 }), enemies: [] };
  let state = starWar.reduce({ ...cleared, level: wave - 1 }, TICK);
  for (let tick = 0; tick < DODGING_TICKS; tick++) {
    const steering = bot(state).filter(
      (action) => action.type !== 'tick' && action.control !== 'fire',
    );
    state = starWar.reduce(steering.reduce(starWar.reduce, state), TICK);
  }
  return cleared.lives - state.lives;
}

function dodging(): Finding {
  const hits = DODGED_WAVES.flatMap((wave) =>
    Array.from({ length: DODGED_SEEDS }, (_, seed) => hitsOnDodger(wave, seed)),
  ).reduce((total, count) => total + count);
  return {
    measure: `Only dodging, 250 ms late, 30 s of waves ${DODGED_WAVES.join(', ')}, ${DODGED_SEEDS} seeds`,
    result: `${hits} hits`,
    target: 'none',
    isMet: hits === 0,
  };
}

export function run(): Finding[] {
  const [bestParked] = PARKING_PLACES.map((x) => playGames(() => createParkedBot(x))).sort(
    (a, b) =>
      medianOf(b, 'wave') - medianOf(a, 'wave') || medianOf(b, 'score') - medianOf(a, 'score'),
  );
  const autopilot = playGames(createAutopilot);
  return [
    {
      ...describe(`Parked with fire held, best of ${PARKING_PLACES.length} places`, bestParked),
      target: 'median ≤ 3',
      isMet: medianOf(bestParked, 'wave') <= 3,
    },
    describe('Sweeping blindly with fire held', playGames(createSweepingBot)),
    ...Object.entries(SKILLS).map(([name, skill]) =>
      describe(
        `Bot: ${name}`,
        playGames((seed) => createSkilledBot(skill, seed)),
      ),
    ),
    {
      ...describe(`Autopilot, stopped at wave ${LAST_WAVE}`, autopilot),
      target: 'median ≥ 10',
      isMet: medianOf(autopilot, 'wave') >= 10,
    },
    dodging(),
  ];
}
