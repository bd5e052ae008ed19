import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { entriesOf, folderOf, ROOT } from '../manifest.ts';
import { readDataAttributes } from './markup.ts';

/** The public names that no declaration holds. */
export interface Names {
  /** Each key's slots. */
  readonly messages: Readonly<Record<string, readonly string[]>>;
  readonly cssVariables: readonly string[];
  /** As `data-mode`, and again with each value: `data-mode="play"`. */
  readonly attributes: readonly string[];
  /** Of the custom elements: `gamelets-snake event gamelets-end`. */
  readonly elements: readonly string[];
}

const uniqueMatches = (text: string, pattern: RegExp): string[] =>
  [...new Set(text.match(pattern))].sort();

interface ElementDeclaration extends Record<keyof typeof ELEMENT_NAMES, { name: string }[]> {
  readonly tagName: string;
}

const ELEMENT_NAMES = {
  attributes: 'attribute',
  members: 'property',
  events: 'event',
  slots: 'slot',
  cssParts: 'part',
} as const;

function readElementNames(): string[] {
  const { modules }: { modules: { declarations: ElementDeclaration[] }[] } = JSON.parse(
    readFileSync(folderOf('elements', 'dist/custom-elements.json'), 'utf8'),
  );
  const fields = Object.keys(ELEMENT_NAMES) as (keyof typeof ELEMENT_NAMES)[];
  return modules
    .flatMap(({ declarations }) => declarations)
    .flatMap((element) =>
      fields.flatMap((field) =>
        element[field].map(({ name }) => `${element.tagName} ${ELEMENT_NAMES[field]} ${name}`),
      ),
    );
}

/** Of the built packages, with every attribute, documented or not. */
export async function readNames(): Promise<Names> {
  const { stem } = entriesOf('react').find(({ specifier }) => specifier.endsWith('/en'))!;
  const { en }: { en: Record<string, string> } = await import(
    pathToFileURL(folderOf('react', `dist/${stem}.js`)).href
  );
  const css = readFileSync(folderOf('react', 'dist/styles.css'), 'utf8');
  return {
    messages: Object.fromEntries(
      Object.entries(en).map(([key, text]) => [key, uniqueMatches(text, /\{\w+\}/g)]),
    ),
    cssVariables: uniqueMatches(css, /--gamelets-[\w-]+/g),
    attributes: [...readDataAttributes()]
      .flatMap(([name, values]) => [name, ...[...values].map((value) => `${name}="${value}"`)])
      .sort(),
    elements: readElementNames(),
  };
}

function readSection(page: string, heading: string): string {
  const sections = readFileSync(join(ROOT, 'docs', page), 'utf8').split(/^## /m);
  const section = sections.find((text) => text.startsWith(`${heading}\n`));
  if (!section) throw new Error(`docs/${page} has no section "${heading}" to list attributes.`);
  return section;
}

/** Only the attributes and values that the manual lists are promised. */
export function documentedOnly(attributes: readonly string[]): string[] {
  const manual = readSection('api.md', 'The root element') + readSection('theming.md', 'Parts');
  // A table's first column names the parts, and its second may have the same words for other things.
  const firstColumns = manual.match(/^\|[^|]+/gm)!.join('');
  return attributes.filter((attribute) => {
    const [name, value] = attribute.split(/="|"/);
    const values = name === 'data-part' ? firstColumns : manual;
    return manual.includes(name) && (!value || values.includes(`\`${value}\``));
  });
}
