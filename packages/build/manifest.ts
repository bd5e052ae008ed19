import { existsSync, readFileSync } from 'node:fs';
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

/** A package's `exports` field is the one list of its public entries. */
export function entriesOf(name: PackageName): Entry[] {
  const manifest = manifestOf(name);
  return Object.entries(manifest.exports).flatMap(([subpath, target]) =>
    typeof target === 'string' || subpath.startsWith('./internal/')
      ? []
      : {
          specifier: manifest.name + subpath.slice(1),
          stem: ('import' in target ? target.import : target.default).replace(
            /^\.\/dist\/|\.js$/g,
            '',
          ),
        },
  );
}
