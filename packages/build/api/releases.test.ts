import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import ts from 'typescript';
import { describe, expect, test } from 'vitest';
import { ROOT } from '../manifest.ts';
import { exportsOf, programOf } from './exports.ts';
import {
  CONSUMERS,
  filesIn,
  findEdits,
  findEditsTo,
  listChecksums,
  readReleases,
} from './releases.ts';

/** Each export, the members that the packages declare for it, and the values of a union. */
function declaredNames(entries) {
  const program = programOf(entries);
  const checker = program.getTypeChecker();
  const isOurs = ({ declarations }) =>
    declarations?.some((node) => !node.getSourceFile().fileName.includes('/node_modules/'));
  return Object.values(entries)
    .flatMap((path) => [...exportsOf(program, path)])
    .flatMap(([name, symbol]) => {
      if (!(symbol.flags & ts.SymbolFlags.Type)) return name;
      const type = checker.getDeclaredTypeOfSymbol(symbol);
      const inner = (type.isUnion() ? type.types : [type]).flatMap((each) =>
        each.isStringLiteral()
          ? each.value
          : each
              .getProperties()
              .filter(isOurs)
              .map(({ name }) => name),
      );
      return [name, ...inner];
    });
}

describe.each(readReleases())('$version', (release) => {
  test('no frozen file has been edited', () => {
    expect(findEditsTo(release)).toEqual([]);
  });

  test('its consumer mentions every public name', () => {
    const folder = join(ROOT, CONSUMERS, release.version);
    const code = filesIn(folder)
      .map((file) => readFileSync(join(folder, file), 'utf8'))
      .join('\n')
      .replace(/^\s*(\/\/|\/\*\*).*$/gm, '');
    // Both identifiers and whole strings, such as 'snake.title'.
    const words = new Set([...code.match(/\w+/g), ...code.match(/(?<=['"{])[\w@/.-]+(?=['"}])/g)]);
    const names = [
      ...Object.keys(release.entries),
      ...declaredNames(release.entries),
      ...Object.keys(release.messages),
      ...release.cssVariables,
      ...(release.elements ?? []).flatMap((name) => name.split(' ').toSpliced(1, 1)),
      ...release.attributes.flatMap((attribute) => attribute.match(/[\w-]+/g)),
    ];
    expect(names).toEqual(expect.arrayContaining(['useGame', 'onEnd', 'getReplay', 'too-large']));
    expect([...new Set(names)].filter((name) => !words.has(name))).toEqual([]);
  });
});

test('an edited or removed file is named', () => {
  const folder = mkdtempSync(join(tmpdir(), 'gamelets-frozen-'));
  const files = ['edited', 'kept', 'removed'];
  for (const file of files) writeFileSync(join(folder, file), 'as released');
  const checksums = listChecksums(folder, files);
  writeFileSync(join(folder, 'edited'), 'as released ');
  rmSync(join(folder, 'removed'));
  expect(findEdits(folder, checksums)).toEqual(['edited was edited', 'removed was removed']);
  rmSync(folder, { recursive: true });
});
