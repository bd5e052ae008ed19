import { dirname, resolve } from 'node:path';
import { build, type Plugin as EsbuildPlugin } from 'esbuild';
import type { Plugin as VitePlugin } from 'vite';

// `import source from './x.worker?source'` gives that file, bundled, as a string. A worker
// started from a string needs nothing of the host's bundler.
const SUFFIX = /\?source$/;
const NAME = 'worker-source';

function entryOf(specifier: string, directory: string): string {
  return resolve(directory, specifier.replace(SUFFIX, '.ts'));
}

async function bundleToModule(entry: string): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    format: 'iife',
    target: 'es2022',
    write: false,
  });
  return `export default ${JSON.stringify(outputFiles[0].text)};`;
}

export const workerSourceForEsbuild: EsbuildPlugin = {
  name: NAME,
  setup(bundler) {
    bundler.onResolve({ filter: SUFFIX }, ({ path, resolveDir }) => ({
      path: entryOf(path, resolveDir),
      suffix: '?source',
    }));
    bundler.onLoad({ filter: /\.worker\.ts$/ }, async ({ path, suffix }) =>
      suffix ? { contents: await bundleToModule(path), loader: 'js' } : undefined,
    );
  },
};

export const workerSourceForVite: VitePlugin = {
  name: NAME,
  enforce: 'pre',
  resolveId: (specifier, importer) =>
    importer && specifier.startsWith('.') && SUFFIX.test(specifier)
      ? `${entryOf(specifier, dirname(importer))}?source`
      : undefined,
  load: (id) => (SUFFIX.test(id) ? bundleToModule(id.replace(SUFFIX, '')) : undefined),
};
