import { expect, test } from '@playwright/test';
import { entriesOf } from '../../build/manifest.ts';
import { Project, tarballOf } from './project.ts';

const SCRIPT = `(async () => {
  const core = await load('@gamelets/core');
  const { generateLevel } = await load('@gamelets/core/sokoban/generator');
  const { solve } = await load('@gamelets/core/sokoban/solver');
  const { parseLurd, sokoban } = await load('@gamelets/core/sokoban');
  const level = generateLevel({ seed: 1, difficulty: 'easy' }).board;
  const run = core.startRun(sokoban, { level });
  const { actions } = solve(run.state, { timeLimitMs: 60_000 });
  const replay = core.encodeReplay(core.toReplay(core.play(run, ...actions)));

  let thrown;
  try { parseLurd('?'); } catch (error) { thrown = error; }
  const empty = [];
  for (const specifier of ${JSON.stringify(entriesOf('core').map(({ specifier }) => specifier))}) {
    if (Object.keys(await load(specifier)).length === 0) empty.push(specifier);
  }
  console.log(JSON.stringify({
    outcome: core.verifyReplay(sokoban, replay, { expect: { level } }).summary.outcome,
    isOneGame: sokoban === core.sokoban,
    isOneError: thrown instanceof core.GameError,
    empty,
  }));
})();`;

let project: Project;
test.beforeAll(() => {
  project = new Project();
  project.run(`npm install "${tarballOf('core')}"`);
});
test.afterAll(() => project.remove());

for (const [way, file] of [
  ['import', 'main.mjs'],
  ['require', 'main.cjs'],
]) {
  test(`core alone generates, solves and verifies in Node, by ${way}`, () => {
    project.write(file, SCRIPT.replaceAll('load(', `${way}(`));
    expect(JSON.parse(project.run(`node ${file}`))).toEqual({
      outcome: 'won',
      isOneGame: true,
      isOneError: true,
      empty: [],
    });
  });
}
