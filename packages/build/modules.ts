// Each source file becomes one built file. A host's bundler then splits the package as finely as
// it would the source, and no module exists twice, in ESM or CJS.
import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { build, type Metafile, type Plugin } from 'esbuild';
import { workerSourceForEsbuild } from '../react/scripts/worker-source.ts';
import { entriesOf, folderOf, ROOT, type PackageName } from './manifest.ts';

const WORKER_SUFFIX = '?source';
/** Plain data, which a server component must be able to read. */
const SERVER_ENTRIES = ['zh-CN'];

/** The React package carries its own copy of `#core/…` files, but there is one `GameError`. */
const leaveCoreOutside: Plugin = {
  name: 'leave-core-outside',
  setup(bundler) {
    bundler.onResolve({ filter: /(\.|^#core)\/errors$/ }, ({ path, resolveDir }) =>
      path === '#core/errors' || join(resolveDir, path) === folderOf('core', 'src/errors')
        ? { path: '@gamelets/core', external: true }
        : undefined,
    );
    bundler.onResolve({ filter: /^[\w@]/ }, ({ path, kind }) =>
      kind === 'entry-point' ? undefined : { path, external: true },
    );
  },
};

const sourceOf = (name: PackageName, stem: string): string => `packages/${name}/src/${stem}.ts`;

/** Where a file goes in `dist`, without an extension. */
function stemOf(name: PackageName, file: string): string {
  const [, owner, stem] = /^packages\/(\w+)\/src\/(.+)\.tsx?(?:\?source)?$/.exec(file)!;
  return owner === name ? stem : `${owner}/${stem}`;
}

async function traceImports(name: PackageName): Promise<Metafile> {
  const { metafile } = await build({
    absWorkingDir: ROOT,
    entryPoints: entriesOf(name).map(({ stem }) => sourceOf(name, stem)),
    bundle: true,
    format: 'esm',
    outdir: 'unwritten',
    write: false,
    metafile: true,
    plugins: name === 'react' ? [leaveCoreOutside, workerSourceForEsbuild] : [],
  });
  return metafile;
}

/** Next.js refuses `export *` in a file that says "use client", so the names are spelled out. */
function asClientEntry(file: string, { inputs, outputs }: Metafile): string {
  const source = readFileSync(join(ROOT, file), 'utf8');
  const spelled = source.replace(/^export \* from '(.+)'/gm, (_, specifier: string) => {
    const { path } = inputs[file].imports.find(({ original }) => original === specifier)!;
    const { exports } = Object.values(outputs).find(({ entryPoint }) => entryPoint === path)!;
    return `export { ${exports.join(', ')} } from '${specifier}'`;
  });
  return `'use client';\n${spelled}`;
}

/** The tsup options that build every module which a package's entries reach. */
export async function moduleByModule(
  name: PackageName,
): Promise<{ entry: Record<string, string>; esbuildPlugins: Plugin[] }> {
  const graph = await traceImports(name);
  const pathOf = (file: string): string => join(ROOT, file.replace(WORKER_SUFFIX, ''));
  const files = new Map(Object.keys(graph.inputs).map((file) => [pathOf(file), file]));
  const clientEntries = entriesOf(name)
    .filter(({ stem }) => name === 'react' && !SERVER_ENTRIES.includes(stem))
    .map(({ stem }) => sourceOf(name, stem));

  const linkModules: Plugin = {
    name: 'link-modules',
    setup(bundler) {
      const extension = bundler.initialOptions.format === 'cjs' ? '.cjs' : '.js';
      bundler.onResolve({ filter: /./ }, ({ path, importer, kind }) => {
        // Resolved here, a file loses its "type": "module", under which CJS output would take
        // the whole of a lazy module for its default export.
        if (kind === 'entry-point') {
          return { path, suffix: files.get(path)!.endsWith(WORKER_SUFFIX) ? WORKER_SUFFIX : '' };
        }
        const from = files.get(importer)!;
        const target = graph.inputs[from].imports.find(({ original }) => original === path);
        if (!target) return undefined;
        const way = posix.relative(posix.dirname(stemOf(name, from)), stemOf(name, target.path));
        return { path: `${way.startsWith('.') ? '' : './'}${way}${extension}`, external: true };
      });
      bundler.onLoad({ filter: /\.ts$/ }, ({ path }) => {
        const file = files.get(path)!;
        if (!clientEntries.includes(file)) return undefined;
        return { contents: asClientEntry(file, graph), loader: 'ts' };
      });
    },
  };

  return {
    entry: Object.fromEntries([...files].map(([path, file]) => [stemOf(name, file), path])),
    esbuildPlugins: [linkModules, leaveCoreOutside, workerSourceForEsbuild],
  };
}
