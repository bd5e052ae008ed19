// Proves that V8, JavaScriptCore and SpiderMonkey compute the same games and generate the same levels.
// From the root: tsx packages/e2e/engines/check.ts
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect } from '@playwright/test';
import { buildSync } from 'esbuild';
import { REFERENCES } from '../../core/test/references';

const V8 = { name: 'V8', command: process.execPath, source: 'Node.js' };
const OTHER_ENGINES = [
  { name: 'JavaScriptCore', command: 'jsc', source: "Debian's libjavascriptcoregtk-4.0-bin" },
  { name: 'SpiderMonkey', command: 'js102', source: "Debian's libmozjs-102-dev" },
];

function runIn({ name, command, source }: typeof V8, script: string) {
  const { error, status, stdout, stderr } = spawnSync(command, [script], {
    encoding: 'utf8',
    maxBuffer: 64 * 1024 * 1024,
    timeout: 300_000,
  });
  if (error && 'code' in error && error.code === 'ENOENT') {
    throw new Error(`${name} is missing: \`${command}\` is not on the PATH. Install ${source}.`);
  }
  if (error || status !== 0) {
    throw new Error(`${name} failed: ${error?.message ?? stderr + stdout.slice(-1000)}`);
  }
  const lines = stdout.trim().split('\n');
  return new Map(lines.map((line) => JSON.parse(decodeURIComponent(line))));
}

/** Engines that agree on a wrong answer, or on none, prove nothing. */
function checkAgainstReferences(results: Map<string, object>) {
  assert.ok(REFERENCES.length > 0, 'There are no reference replays');
  for (const { name, state } of REFERENCES) {
    // A reference records only the fields that are public.
    expect(results.get(`${name}: state`), `V8's state of ${name}`).toMatchObject(state);
  }
}

const folder = mkdtempSync(join(tmpdir(), 'gamelets-engines-'));
try {
  const script = join(folder, 'probe.js');
  buildSync({
    entryPoints: [fileURLToPath(new URL('probe.ts', import.meta.url))],
    outfile: script,
    bundle: true,
    target: 'es2022',
    define: { REFERENCES: JSON.stringify(REFERENCES) },
  });

  const expected = runIn(V8, script);
  checkAgainstReferences(expected);
  console.log(`V8 reaches the recorded states of ${REFERENCES.length} replays`);
  for (const engine of OTHER_ENGINES) {
    const results = runIn(engine, script);
    for (const [name, value] of expected) {
      assert.deepEqual(results.get(name), value, `${engine.name} differs from V8 on ${name}`);
    }
    console.log(`${engine.name} agrees with V8 on all ${expected.size} results`);
  }
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
} finally {
  rmSync(folder, { recursive: true });
}
