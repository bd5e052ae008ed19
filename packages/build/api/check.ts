// Compares the built packages with every frozen release. Growth is listed, and breakage fails.
import { ALL_PACKAGES } from '../manifest.ts';
import { readSurface } from './declarations.ts';
import { compareExports, programOf } from './exports.ts';
import { compareAllNames, documentedOnly, readNames } from './names.ts';
import { presentEntries } from './present.ts';
import { findEditsTo, readReleases } from './releases.ts';

const listOf = (items: readonly string[]): string => items.map((item) => `\n  ${item}`).join('');

function failOn(heading: string, faults: readonly string[]): void {
  if (faults.length === 0) return;
  console.error(`${heading}:${listOf(faults)}`);
  process.exitCode = 1;
}

const entries = presentEntries();
const built = await readNames();
const names = { ...built, attributes: documentedOnly(built.attributes) };

for (const release of readReleases()) {
  const { version } = release;
  const changes = [
    ...compareExports(programOf(release.entries, entries), release.entries, entries),
    ...compareAllNames(release, names),
  ];
  const growth = changes.filter(({ isBreak }) => !isBreak).map(({ text }) => text);
  const breaks = changes.filter(({ isBreak }) => isBreak).map(({ text }) => text);
  console.log(`Additions since ${version}: ${growth.length}${listOf(growth.sort())}`);
  failOn(`These changes break programs written for ${version}`, breaks.sort());
  failOn(`These files were frozen with ${version}, so restore them`, findEditsTo(release));
}

for (const name of ALL_PACKAGES) {
  failOn(`These exports of @gamelets/${name} have no JSDoc`, readSurface(name).undocumented);
}
