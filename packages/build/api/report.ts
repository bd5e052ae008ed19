// Writes packages/api-report.md, which shows a reader all that the built packages make public.
// With `--check` it writes nothing, and fails if that file is stale or an export has no JSDoc.
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ALL_PACKAGES, ROOT } from '../manifest.ts';
import { readSurface } from './declarations.ts';
import { documentedOnly, readNames } from './names.ts';

const listOf = (items: readonly string[]): string =>
  items
    .toSorted()
    .map((item) => `- \`${item}\``)
    .join('\n');

const surfaces = ALL_PACKAGES.map((name) => ({ name, ...readSurface(name) }));
const errorCodes = surfaces[0].declarations.find((text) => text.startsWith('type GameErrorCode '))!;
const { messages, cssVariables, attributes, elements } = await readNames();

/** A line for each tag and kind of name. */
function elementLines(): string {
  const groups = new Map<string, string[]>();
  for (const [tag, kind, name] of elements.map((each) => each.split(' '))) {
    const heading = `\`<${tag}>\`, each ${kind}`;
    groups.set(heading, [...(groups.get(heading) ?? []), `\`${name}\``]);
  }
  return [...groups]
    .map(([heading, names]) => `- ${heading}: ${names.sort().join(', ')}`)
    .join('\n');
}

const report = [
  '# API report',
  'All that the packages make public. `npm run api:update` writes this file.',
  ...surfaces.flatMap(({ name, entries, declarations }) => [
    ...entries.flatMap(({ specifier, names }) => [`## ${specifier}`, listOf(names)]),
    // The elements' declarations are copies of the others.
    ...(name === 'elements'
      ? ['## Custom elements', elementLines()]
      : [`## Declarations of @gamelets/${name}`, `\`\`\`ts\n${declarations.join('\n\n')}\n\`\`\``]),
  ]),
  '## Error codes',
  listOf(errorCodes.match(/(?<=['"])[a-z-]+(?=['"])/g)!),
  '## Message keys, with their slots',
  listOf(Object.entries(messages).map(([key, slots]) => [key, ...slots].join(' '))),
  '## CSS variables',
  listOf(cssVariables),
  '## Documented data attributes',
  listOf(documentedOnly(attributes)),
];

const path = join(ROOT, 'packages/api-report.md');
const text = `${report.join('\n\n')}\n`;

function fail(message: string): void {
  console.error(message);
  process.exitCode = 1;
}

if (process.argv.includes('--check')) {
  const diff = spawnSync('diff', ['-u', path, '-'], { input: text, encoding: 'utf8' });
  if (diff.error) throw diff.error;
  if (diff.status !== 0) {
    fail(`${diff.stdout}\npackages/api-report.md is stale. Run \`npm run api:update\`.`);
  }
  for (const { name, undocumented } of surfaces) {
    if (undocumented.length === 0) continue;
    fail(`These exports of @gamelets/${name} have no JSDoc:\n${listOf(undocumented)}`);
  }
} else {
  writeFileSync(path, text);
  console.log('Wrote packages/api-report.md');
}
