import fc from 'fast-check';
import {
  play,
  redo,
  restart,
  slidingPuzzle,
  snake,
  sokoban,
  starWar,
  startRun,
  undo,
} from '../src';
import { DIRECTIONS } from '../src/grid';
import { TICK, check, moves, press, release, ticks, turn } from './support';

const seed = fc.oneof(fc.integer(), fc.string({ unit: 'binary', maxLength: 8 }));
const sides = (min, max) => {
  const side = fc.integer({ min, max });
  return fc.oneof(side, fc.record({ rows: side, columns: side }, { noNullPrototype: true }));
};
const oneOf = (actions) => fc.constantFrom(...actions).map((action) => [action]);
const wait = (max) => fc.integer({ min: 1, max }).map(ticks);
const walk = fc.array(fc.constantFrom(...moves('udlr')), { minLength: 1, maxLength: 3 });
const CONTROLS = ['left', 'right', 'fire'];

const snakeSubject = (edges, food, mode?) => ({
  name: ['snake', mode, edges, food].filter(Boolean).join(', '),
  game: snake,
  options: fc
    .record({
      size: sides(5, mode === 'maze' ? 11 : 8),
      seed,
      tickMs: fc.integer({ min: 10, max: 2000 }),
    })
    .map((drawn) => ({ ...drawn, edges, food, mode })),
  burst: fc.oneof(oneOf(DIRECTIONS.map(turn)), wait(edges === 'wrap' ? 5 : 1)),
});

const starWarLimits = {
  timeLimitMs: fc.integer({ min: 1, max: 30_000 }),
  targetScore: fc.integer({ min: 1, max: 60 }),
};

const starWarSubject = (mode, limits?) => ({
  name: `star-war, ${mode}${limits ? ', timed' : ''}`,
  game: starWar,
  options: fc
    .record(
      { seed, lives: fc.integer({ min: 1, max: 3 }), ...limits },
      { requiredKeys: ['seed', 'lives'] },
    )
    .map((drawn) => ({ ...drawn, mode })),
  burst: fc.oneof(oneOf(CONTROLS.map(press)), oneOf(CONTROLS.map(release)), wait(150)),
});

/** Every game and mode, with its valid options and a short burst of its actions. */
export const SUBJECTS = [
  {
    name: 'sokoban',
    game: sokoban,
    options: fc.constantFrom(
      {},
      { level: '######\n#    #\n#@$ .#\n#    #\n######' },
      { level: '  #####\n###   #\n# $*$ #\n#. +  #\n#######' },
      {
        level: [
          [1, 1, 1, 1, 1, 1, 1],
          [1, 0, 0, 4, 2, 3, 1],
          [1, 1, 1, 1, 1, 1, 1],
        ],
      },
    ),
    burst: walk,
  },
  {
    name: 'sliding-puzzle',
    game: slidingPuzzle,
    options: fc.oneof(
      fc.record({ size: sides(2, 5), seed }, { noNullPrototype: true }),
      fc.constant({ tiles: [1, 2, 3, 4, 0, 5, 7, 8, 6] }),
    ),
    burst: walk,
  },
  snakeSubject('wrap', 'mixed'),
  snakeSubject('wrap', 'plain'),
  snakeSubject('walls', 'mixed'),
  snakeSubject('walls', 'plain'),
  snakeSubject('wrap', 'mixed', 'rush'),
  snakeSubject('wrap', 'mixed', 'maze'),
  starWarSubject('classic'),
  starWarSubject('arcade'),
  starWarSubject('arcade', starWarLimits),
  starWarSubject('assault'),
];

const limits = fc.record(
  {
    timeLimitMs: fc.integer({ min: 1, max: 30_000 }),
    targetScore: fc.integer({ min: 1, max: 20 }),
  },
  { requiredKeys: [] },
);

/** Each real-time game in any of its modes, with a time limit, a target or both. */
export const TIMED_SUBJECTS = [snake, starWar].map((game) => {
  const modes = SUBJECTS.filter((subject) => subject.game === game);
  const options = fc
    .tuple(fc.oneof(...modes.map((subject) => subject.options)), limits)
    .map(([drawn, limit]) => ({ ...drawn, ...limit }));
  return { ...modes[0], name: `${game.id}, timed`, options };
});

export const subjectsOf = (game) => SUBJECTS.filter((subject) => subject.game === game);

const listOf = (item) => fc.array(item, { maxLength: 100, size: 'max' });

export const actionsOf = ({ burst }) => listOf(burst).map((bursts) => bursts.flat());

/** Runs after any mix of play, undo, redo and restart. */
export function runsOf({ game, options, burst }) {
  const command = fc.oneof(
    { weight: 40, arbitrary: burst },
    { weight: 5, arbitrary: fc.tuple(burst, burst).map(([a, b]) => [...a, TICK, ...b]) },
    { weight: 10, arbitrary: fc.constantFrom(undo, redo) },
    { weight: 1, arbitrary: fc.constant(restart) },
  );
  return fc
    .tuple(options, listOf(command))
    .map(([drawn, commands]) =>
      commands.reduce(
        (run, next) => (Array.isArray(next) ? play(run, ...next) : next(run)),
        startRun(game, drawn),
      ),
    );
}

/** Calls `inspect(before, after, action)` on each step that has an effect, over random games. */
export function checkSteps(subject, inspect, games = 30) {
  const { game, options } = subject;
  const property = fc.property(options, actionsOf(subject), (drawn, actions) => {
    let state = game.init(drawn);
    for (const action of actions) {
      const next = game.reduce(state, action);
      if (next !== state) inspect(state, next, action);
      state = next;
    }
  });
  check(property, games);
}
