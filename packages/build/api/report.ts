// Compares what the built packages make public with packages/api-report.md, or with `--update`
// writes that file.
import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { folderOf, PACKAGES, ROOT } from '../manifest.ts';
import { readSurface } from './declarations.ts';
import { readDataAttributes } from './markup.ts';

const REPORT = join(ROOT, 'packages/api-report.md');

const listOf = (items: Iterable<string>): string =>
  [...new Set(items)]
    .sort()
    .map((item) => `- \`${item}\``)
    .join('\n');
const matchesIn = (text: string, pattern: RegExp): string[] => text.match(pattern) ?? [];

/** The translation is typed to hold every key, and its strings name their slots. */
async function readMessageKeys(): Promise<string[]> {
  const { zhCN }: { zhCN: Record<string, string> } = await import(
    pathToFileURL(folderOf('react', 'dist/zh-CN.js')).href
  );
  return Object.entries(zhCN).map(([key, text]) =>
    [key, ...new Set(matchesIn(text, /\{\w+\}/g).sort())].join(' '),
  );
}

const surfaces = PACKAGES.map((name) => ({ name, ...readSurface(name) }));
const errorCodes = surfaces[0].declarations.find((text) => text.startsWith('type GameErrorCode '))!;
const css = readFileSync(folderOf('react', 'dist/styles.css'), 'utf8');
const attributes = [...readDataAttributes()].flatMap(([name, values]) =>
  values.size > 0 ? [...values].map((value) => `${name}="${value}"`) : name,
);

const report = `${[
  '# API report',
  'All that the packages make public. `npm run api:update` writes this file, and CI compares with it.',
  ...surfaces.flatMap(({ name, entries, declarations }) => [
    ...entries.flatMap(({ specifier, names }) => [`## ${specifier}`, listOf(names)]),
    `## Declarations of @gamelets/${name}`,
    `\`\`\`ts\n${declarations.join('\n\n')}\n\`\`\``,
  ]),
  '## Error codes',
  listOf(matchesIn(errorCodes, /(?<=['"])[a-z-]+(?=['"])/g)),
  '## Message keys, with their slots',
  listOf(await readMessageKeys()),
  '## CSS variables',
  listOf(matchesIn(css, /--gamelets-[\w-]+/g)),
  '## Data attributes',
  listOf(attributes),
].join('\n\n')}\n`;

if (process.argv.includes('--update')) {
  writeFileSync(REPORT, report);
  console.log('Wrote packages/api-report.md');
} else if (readFileSync(REPORT, 'utf8') === report) {
  console.log('The API matches packages/api-report.md');
} else {
  spawnSync('diff', ['-u', REPORT, '-'], { input: report, stdio: ['pipe', 'inherit', 'inherit'] });
  console.error('The API has changed. If that is meant, run `npm run api:update`.');
  process.exitCode = 1;
}

for (const { name, undocumented } of surfaces) {
  if (undocumented.length === 0) continue;
  console.error(`These exports of @gamelets/${name} have no JSDoc: ${undocumented.join(', ')}`);
  process.exitCode = 1;
}
