// Bundled with the reference replays and run in each engine. Prints one named result a line.
import * as core from '../../core/src';
import { decodeLevel, encodeLevel, parseCollection } from '../../core/src/games/sokoban';
import { generateLevel } from '../../core/src/games/sokoban/generator';

declare const REFERENCES: { name: string; replay: core.Replay; encoded: string }[];
declare const print: ((line: string) => void) | undefined;

// The shells of JavaScriptCore and SpiderMonkey have `print`; Node has `console`.
const write = typeof print === 'function' ? print : console.log;

/** Escaped to ASCII, since the shells differ in how they print other characters. */
function report(name: string, value: unknown) {
  write(encodeURIComponent(JSON.stringify([name, value])));
}

const games = Object.values(core).filter((value) => 'rulesVersion' in value);

for (const { name, replay, encoded } of REFERENCES) {
  const game = games.find(({ id }) => id === replay.game);
  report(`${name}: state`, core.loadRun(game, JSON.stringify(replay)).state);
  report(`${name}: state from the string`, core.loadRun(game, encoded).state);
  report(`${name}: verdict`, core.verifyReplay(game, encoded, { expect: replay.setup }));
  report(`${name}: encoding`, core.encodeReplay(replay));
}

for (const difficulty of ['easy', 'medium', 'hard'] as const) {
  for (const seed of [1, 'größe 🧩']) {
    report(`${difficulty} level of seed ${seed}`, generateLevel({ seed, difficulty }));
  }
}

// These shells have no TextDecoder, which only a file given as bytes may need.
const [level] = parseCollection('#####\n#@$.#\n#####\nTitle: größe 🧩').levels;
report('a level as a link', encodeLevel(level));
report('a level from a link', decodeLevel(encodeLevel(level)));
