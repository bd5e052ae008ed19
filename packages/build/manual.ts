import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './manifest.ts';

const filesIn = (folder: string): string[] => readdirSync(join(ROOT, folder));

const readmesIn = (parent: string): string[] =>
  filesIn(parent)
    .map((folder) => `${parent}/${folder}/README.md`)
    .filter((page) => existsSync(join(ROOT, page)));

/** The text of each page of the manual, by its path. */
export const PAGES = new Map(
  [
    'README.md',
    'CONTRIBUTING.md',
    ...readmesIn('packages'),
    ...readmesIn('examples'),
    ...readdirSync(join(ROOT, 'docs'), { recursive: true, encoding: 'utf8' })
      .filter((name) => name.endsWith('.md'))
      .map((name) => `docs/${name}`),
  ].map((page) => [page, readFileSync(join(ROOT, page), 'utf8')]),
);

/** Each ts and tsx block as a file, named for its page and line: `docs/api.md.52.tsx`. */
export const EXAMPLES = new Map<string, string>();
for (const [page, text] of PAGES) {
  for (const { 1: language, 2: code, index } of text.matchAll(/^```(tsx?)\n(.*?)^```/gms)) {
    // Blank lines in front keep the page's own line numbers.
    const line = text.slice(0, index).split('\n').length;
    EXAMPLES.set(`${page}.${line}.${language}`, '\n'.repeat(line) + code);
  }
}
