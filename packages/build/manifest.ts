import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** The packages that a host's bundler takes module by module. */
export const PACKAGES = ['core', 'react', 'server'] as const;
/** With the elements, which come bundled. */
export const ALL_PACKAGES = [...PACKAGES, 'elements'] as const;
export type PackageName = (typeof ALL_PACKAGES)[number];

/** One JavaScript subpath of a package. */
export interface Entry {
  /** What a host imports: `@gamelets/core/snake`. */
  readonly specifier: string;
  /** Its place in both `src` and `dist`, without an extension: `games/snake/index`. */
  readonly stem: string;
}

/** A language's entry is plain data, which a server component must be able to read. */
export function isLanguage({ specifier }: Entry): boolean {
  return /\/[a-z]{2}(-[A-Z]{2})?$/.test(specifier);
}

interface Manifest {
  readonly name: string;
  readonly version: string;
  readonly exports: Record<string, string | { import: string } | { default: string }>;
}

export function folderOf(name: PackageName, ...inside: string[]): string {
  return join(ROOT, 'packages', name, ...inside);
}

function manifestOf(name: PackageName): Manifest {
  return JSON.parse(readFileSync(folderOf(name, 'package.json'), 'utf8'));
}

export function tarballOf(name: PackageName): string {
  const path = join(ROOT, `dist/gamelets-${name}-${manifestOf(name).version}.tgz`);
  if (!existsSync(path)) throw new Error(`${path} is missing. Run \`npm run pack\` first.`);
  return path;
}

/** The tag of each language: the names of the files in `locales`. */
function languages(): string[] {
  return readdirSync(folderOf('react', 'src/locales')).flatMap(
    (file) => /^([a-z]{2}(?:-[A-Z]{2})?)\.ts$/.exec(file)?.[1] ?? [],
  );
}

/** A package's `exports` field is the one list of its public entries. `./*` is each language. */
export function entriesOf(name: PackageName): Entry[] {
  const manifest = manifestOf(name);
  return Object.entries(manifest.exports).flatMap(([subpath, target]) => {
    if (typeof target === 'string' || subpath.startsWith('./internal/')) return [];
    const file = 'import' in target ? target.import : target.default;
    const stem = /^\.\/dist\/(.+)\.js$/.exec(file)?.[1];
    if (!stem) return [];
    return (subpath === './*' ? languages() : ['']).map((tag) => ({
      specifier: manifest.name + subpath.slice(1).replace('*', tag),
      stem: stem.replace('*', tag),
    }));
  });
}

/** The package and the file that an entry is built from. The elements' languages are React's. */
export function sourceOf(name: PackageName, entry: Entry): [name: PackageName, file: string] {
  const isBorrowed = name === 'elements' && isLanguage(entry);
  return isBorrowed ? ['react', `src/locales/${entry.stem}.ts`] : [name, `src/${entry.stem}.ts`];
}
