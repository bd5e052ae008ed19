// Records what the built packages make public, for `api:check` to hold every later build to.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { folderOf, ROOT } from '../manifest.ts';
import { programOf } from './exports.ts';
import { documentedOnly, readNames } from './names.ts';
import { presentEntries } from './present.ts';
import { CONSUMERS, filesIn, listChecksums, RELEASES, type Release } from './releases.ts';

const FIXTURES = ['packages/core/test/fixtures', 'packages/react/test/fixtures'];

const { version } = JSON.parse(readFileSync(folderOf('core', 'package.json'), 'utf8'));
const folder = join(ROOT, RELEASES, version);
if (existsSync(folder)) throw new Error(`${version} is frozen already. Set the new version first.`);
if (!existsSync(join(ROOT, CONSUMERS, version))) {
  throw new Error(`${CONSUMERS}/${version} is missing. See docs/releasing.md.`);
}

const entries = presentEntries();
const names = await readNames();
/** `packages/core/dist/index.d.ts` is kept as `core/index.d.ts`. */
const keptNameOf = (path: string): string =>
  relative(join(ROOT, 'packages'), path).replace('/dist/', '/');

for (const { fileName, text } of programOf(entries).getSourceFiles()) {
  if (fileName.includes('/node_modules/')) continue;
  const name = keptNameOf(fileName);
  // One package's types must lead to the other's frozen ones, and not to a later build's.
  const frozen = text.replace(/(?<=(?:from |import\(?\s?)['"])@gamelets\/[^'"]+/g, (specifier) => {
    if (!entries[specifier]) throw new Error(`A public type in ${name} needs ${specifier}.`);
    return relative(dirname(name), keptNameOf(entries[specifier])).replace(/\.d\.ts$/, '.js');
  });
  mkdirSync(dirname(join(folder, name)), { recursive: true });
  writeFileSync(join(folder, name), frozen);
}

const release: Release = {
  version,
  entries: Object.fromEntries(
    Object.entries(entries).map(([specifier, path]) => [specifier, keptNameOf(path)]),
  ),
  ...names,
  attributes: documentedOnly(names.attributes),
};
writeFileSync(join(folder, 'surface.json'), `${JSON.stringify(release, null, 2)}\n`);

const files = [...FIXTURES, `${CONSUMERS}/${version}`, `${RELEASES}/${version}`].flatMap((each) =>
  filesIn(join(ROOT, each)).map((file) => `${each}/${file}`),
);
writeFileSync(join(folder, 'checksums.txt'), listChecksums(ROOT, files));
console.log(`Froze ${version} in ${RELEASES}/${version}`);
