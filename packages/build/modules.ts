// Each source file becomes one built file. A host's bundler then splits the package as finely as
// it would the source, and no module exists twice, in ESM or CJS.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, type Plugin } from 'esbuild';
import { entriesOf, folderOf, isLanguage, type PackageName } from './manifest.ts';

const CORE_INTERNAL = '@gamelets/core/internal/';
const WORKER_SUFFIX = '?source';

/** Every module of a package, by its place in `dist` without an extension. */
export function modulesOf(name: PackageName): Record<string, string> {
  const files = readdirSync(folderOf(name, 'src'), { recursive: true, encoding: 'utf8' });
  return Object.fromEntries(
    files
      .filter((file) => /(?<!\.test|\.d)\.tsx?$/.test(file))
      .map((file) => [file.replace(/\.tsx?$/, ''), folderOf(name, 'src', file)]),
  );
}

/** Adds `/index` where an import means a folder. */
function toFile(specifier: string, source: string): string {
  const isFile = existsSync(`${source}.ts`) || existsSync(`${source}.tsx`);
  return isFile ? specifier : `${specifier.replace(/\/$/, '')}/index`;
}

/** Leaves every import an import, and spells out its file, as Node requires. */
export const linkModules: Plugin = {
  name: 'link-modules',
  setup(bundler) {
    const extension = bundler.initialOptions.format === 'cjs' ? '.cjs' : '.js';
    bundler.onResolve({ filter: /./ }, ({ path, resolveDir, kind }) => {
      // Resolved here, a file loses its "type": "module", under which CJS output would take the
      // whole of a lazy module for its default export.
      if (kind === 'entry-point') {
        return { path, suffix: path.endsWith('.worker.ts') ? WORKER_SUFFIX : '' };
      }
      if (path.startsWith(CORE_INTERNAL)) {
        const source = folderOf('core', 'src', path.slice(CORE_INTERNAL.length));
        return { path: toFile(path, source), external: true };
      }
      if (!path.startsWith('.')) return { path, external: true };
      const stem = path.replace(WORKER_SUFFIX, '').replace(/\.tsx?$/, '');
      return { path: toFile(stem, join(resolveDir, stem)) + extension, external: true };
    });
  },
};

async function exportsOf(source: string): Promise<string[]> {
  const { metafile } = await build({
    entryPoints: [source],
    bundle: true,
    external: [`*${WORKER_SUFFIX}`],
    format: 'esm',
    write: false,
    metafile: true,
  });
  return Object.values(metafile.outputs)[0].exports;
}

/** Begins each entry that has components with "use client". */
export const markClientEntries: Plugin = {
  name: 'mark-client-entries',
  setup(bundler) {
    const modules = modulesOf('react');
    const entries = entriesOf('react')
      .filter((entry) => !isLanguage(entry))
      .map(({ stem }) => modules[stem]);
    bundler.onLoad({ filter: /\.tsx?$/ }, async ({ path }) => {
      if (!entries.includes(path)) return undefined;
      let source = readFileSync(path, 'utf8');
      // Next.js refuses `export *` in such a file, so the names are spelled out.
      for (const [statement, from] of source.matchAll(/^export \* from '(.+)'/gm)) {
        const names = await exportsOf(join(path, '..', from));
        source = source.replace(statement, `export { ${names.join(', ')} } from '${from}'`);
      }
      return { contents: `'use client';\n${source}`, loader: 'default' };
    });
  },
};
