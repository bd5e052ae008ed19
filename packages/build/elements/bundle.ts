// Each entry of @gamelets/elements is bundled by itself, so a page fetches only its own game.
import { basename, dirname, posix } from 'node:path';
import { build as buildWithEsbuild } from 'esbuild';
import { build, type Plugin } from 'vite';
import { sourceAliases } from '../../aliases.ts';
import { workerSourceForVite } from '../../react/scripts/worker-source.ts';
import { inlineHelpers } from '../inline-helpers.ts';
import { folderOf, isLanguage, sourceOf, type Entry } from '../manifest.ts';
import { shareWithoutImports } from './one-request.ts';
import { inlineStyles } from './styles.ts';

const PREACT_FOR_REACT = { find: /^react(\/jsx-runtime)?$/, replacement: 'preact/compat$1' };
const DOM_FOR_REACT = {
  find: 'react/jsx-runtime',
  replacement: folderOf('elements', 'src/lazy/jsx-runtime.ts'),
};

/** zustand imports React's default export, which would keep all of preact/compat in the bundle. */
const importReactByName: Plugin = {
  name: 'import-react-by-name',
  transform: {
    filter: { id: /zustand/ },
    handler: (code) => code.replace('import React from', 'import * as React from'),
  },
};

/**
 * Preact gives each new node its parent's custom element registry. In Chromium, a shadow tree that has
 * moved to another document still names the old one's, which the new one refuses. We draw no such element.
 */
const passNoRegistry: Plugin = {
  name: 'pass-no-registry',
  transform: {
    filter: { id: /preact[\\/]dist[\\/]preact\./ },
    handler(code) {
      const changed = code.replace(/([\w$]+)\.is\?\1:[\w$]+/, '$1.is&&$1');
      return changed === code ? this.error('Preact no longer makes its nodes as it did') : changed;
    },
  },
};

/** A language, and the game behind a poster, are fetched as the package's own scripts. */
function linkEntries(stem: string): Plugin {
  const entryFolders = [folderOf('react', 'src/locales'), folderOf('elements', 'src')];
  return {
    name: 'link-entries',
    enforce: 'pre',
    async resolveId(specifier, importer, { kind }) {
      const target = kind === 'dynamic-import' && (await this.resolve(specifier, importer));
      if (!target || !entryFolders.includes(dirname(target.id))) return undefined;
      const folder = posix.relative(dirname(stem), '.') || '.';
      return { id: `${folder}/${basename(target.id, '.ts')}.js`, external: true };
    },
  };
}

async function bundleLanguage(source: string, outdir: string): Promise<void> {
  await buildWithEsbuild({
    entryPoints: [source],
    outdir,
    bundle: true,
    minify: true,
    format: 'esm',
    charset: 'utf8',
  });
}

export async function bundleElement(entry: Entry, outDir: string): Promise<void> {
  const { stem } = entry;
  const source = folderOf(...sourceOf('elements', entry));
  if (isLanguage(entry)) return bundleLanguage(source, outDir);
  await build({
    root: folderOf('elements'),
    configFile: false,
    logLevel: 'warn',
    plugins: [
      workerSourceForVite,
      inlineStyles,
      importReactByName,
      passNoRegistry,
      linkEntries(stem),
      { name: 'inline-helpers', renderChunk: inlineHelpers },
      // Several copies of this one may be at work on a page, each with its own tags.
      stem !== 'define' && shareWithoutImports(stem),
    ],
    resolve: {
      alias: [stem.startsWith('lazy/') ? DOM_FOR_REACT : PREACT_FOR_REACT, ...sourceAliases],
    },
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
        makeAbsoluteExternalsRelative: false,
        preserveEntrySignatures: 'allow-extension',
        output: {
          minify: true,
          comments: false,
          entryFileNames: `${stem}.js`,
          chunkFileNames: `${stem}/[name]-[hash].js`,
        },
      },
    },
  });
}
