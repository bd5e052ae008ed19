// Each entry of @gamelets/elements is bundled by itself, so a page fetches only its own game.
import { build, type Plugin } from 'vite';
import { sourceAliases } from '../../aliases.ts';
import { workerSourceForVite } from '../../react/scripts/worker-source.ts';
import { folderOf } from '../manifest.ts';
import { inlineStyles } from './styles.ts';

const PREACT_FOR_REACT = { find: /^react(\/jsx-runtime)?$/, replacement: 'preact/compat$1' };

/** zustand imports React's default export, which would keep all of preact/compat in the bundle. */
const importReactByName: Plugin = {
  name: 'import-react-by-name',
  transform: {
    filter: { id: /zustand/ },
    handler: (code) => code.replace('import React from', 'import * as React from'),
  },
};

export async function bundleElement(stem: string, outDir: string): Promise<void> {
  const source = folderOf('elements', `src/${stem}.ts`);
  await build({
    root: folderOf('elements'),
    configFile: false,
    logLevel: 'warn',
    plugins: [workerSourceForVite, inlineStyles(stem), importReactByName],
    resolve: { alias: [PREACT_FOR_REACT, ...sourceAliases] },
    define: { 'process.env.NODE_ENV': '"production"' },
    oxc: { jsx: { development: false } },
    build: {
      outDir,
      emptyOutDir: false,
      target: 'es2022',
      license: stem === 'index' && { fileName: 'licenses.md' },
      lib: { entry: source, formats: ['es'] },
      rolldownOptions: {
        checks: { bundlerTimings: false },
        output: {
          minify: true,
          comments: false,
          entryFileNames: `${stem}.js`,
          chunkFileNames: `${stem}/[name]-[hash].js`,
          // On-demand code must not import the entry: a page may have added `?v=2` to its address,
          // and there would then be two Preacts.
          codeSplitting: {
            groups: [{ name: 'main', tags: ['$initial'], test: (id) => id !== source }],
          },
        },
      },
    },
  });
}
