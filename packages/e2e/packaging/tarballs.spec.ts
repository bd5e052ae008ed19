import { execFileSync, spawnSync } from 'node:child_process';
import { expect, test } from '@playwright/test';
import { ALL_PACKAGES, entriesOf, isLanguage } from '../../build/manifest.ts';
import { tarballOf } from './project.ts';

const tar = (...args: string[]) =>
  execFileSync('tar', args, { encoding: 'utf8', maxBuffer: Infinity });
const read = (name, file: string) => tar('-xzOf', tarballOf(name), `package/${file}`);

function expectToPass(command: string, ...args: string[]) {
  const { status, error, stdout, stderr } = spawnSync(command, args, { encoding: 'utf8' });
  expect(status, error?.message ?? stdout + stderr).toBe(0);
}

for (const name of ALL_PACKAGES) {
  test(`${name} is clean under publint`, () => {
    expectToPass('publint', 'run', tarballOf(name), '--strict');
  });

  test(`${name} is clean under arethetypeswrong`, () => {
    // The strict profile includes `moduleResolution: "node"`. The elements are ESM only.
    const flags = ['--profile', 'strict', '--exclude-entrypoints', 'styles.css'];
    if (name === 'elements') flags.push('--ignore-rules', 'cjs-resolves-to-esm');
    expectToPass('attw', tarballOf(name), ...flags);
  });

  test(`${name} holds its build, a README and a licence, and nothing else`, () => {
    const files = tar('-tzf', tarballOf(name)).trim().split('\n');
    expect(files.filter((file) => !file.startsWith('package/dist/')).sort()).toEqual([
      'package/LICENSE',
      'package/README.md',
      'package/package.json',
    ]);
  });
}

test('react depends on exactly its own version of core', () => {
  const { version, dependencies } = JSON.parse(read('react', 'package.json'));
  expect(dependencies['@gamelets/core']).toBe(version);
});

test('every entry of react begins with "use client", but for the languages, which are plain data', () => {
  for (const entry of entriesOf('react')) {
    for (const file of [`dist/${entry.stem}.js`, `dist/${entry.stem}.cjs`]) {
      const isClient = /^("use strict";\s*)?"use client";/.test(read('react', file));
      expect(isClient, file).toBe(!isLanguage(entry));
    }
  }
});

test("react leaves NODE_ENV to the host's bundler", () => {
  expect(tar('-xzOf', tarballOf('react')).includes('process.env.NODE_ENV')).toBe(true);
});
