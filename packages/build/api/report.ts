// Writes packages/api-report.md, which shows a reader all that the built packages make public.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PACKAGES, ROOT } from '../manifest.ts';
import { readSurface } from './declarations.ts';
import { documentedOnly, readNames } from './names.ts';

const listOf = (items: readonly string[]): string =>
  items
    .toSorted()
    .map((item) => `- \`${item}\``)
    .join('\n');

const surfaces = PACKAGES.map((name) => ({ name, ...readSurface(name) }));
const errorCodes = surfaces[0].declarations.find((text) => text.startsWith('type GameErrorCode '))!;
const { messages, cssVariables, attributes } = await readNames();

const report = [
  '# API report',
  'All that the packages make public. `npm run api:update` writes this file.',
  ...surfaces.flatMap(({ name, entries, declarations }) => [
    ...entries.flatMap(({ specifier, names }) => [`## ${specifier}`, listOf(names)]),
    `## Declarations of @gamelets/${name}`,
    `\`\`\`ts\n${declarations.join('\n\n')}\n\`\`\``,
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

writeFileSync(join(ROOT, 'packages/api-report.md'), `${report.join('\n\n')}\n`);
console.log('Wrote packages/api-report.md');
