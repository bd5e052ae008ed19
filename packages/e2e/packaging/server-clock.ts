import { renameSync } from 'node:fs';
import { join } from 'node:path';
import type { Project } from './project.ts';

const PRELOAD = `const { readFileSync } = require('node:fs');
  const { now } = Date;
  Date.now = () => now() + Number(readFileSync(__dirname + '/shift.txt', 'utf8'));`;

/** Moves `Date.now` in the servers that are started with its `variables`, so no test has to wait. */
export function serverClock(project: Project) {
  let shiftMs = 0;
  function advance(ms: number) {
    project.write('shift.new', String((shiftMs += ms)));
    // At one stroke, since a server may be reading.
    renameSync(join(project.folder, 'shift.new'), join(project.folder, 'shift.txt'));
  }
  advance(0);
  project.write('shift.cjs', PRELOAD);
  return {
    variables: { NODE_OPTIONS: `--require ${project.folder}/shift.cjs` },
    advance,
    set: (time: string) => advance(Date.parse(time) - Date.now() - shiftMs),
  };
}
