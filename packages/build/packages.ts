import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build as bundle } from 'esbuild';
import { build } from 'tsup';
import { fallbackColorsForEsbuild } from '../react/scripts/color-schemes.ts';
import { workerSourceForEsbuild } from '../react/scripts/worker-source.ts';
import { bundleElement } from './elements/bundle.ts';
import { writeCustomElementsManifest } from './elements/custom-elements.ts';
import { dropReactTypes } from './elements/declarations.ts';
import { inlineHelpers } from './inline-helpers.ts';
import { ALL_PACKAGES, entriesOf, folderOf, PACKAGES, type PackageName } from './manifest.ts';
import { linkModules, markClientEntries, modulesOf } from './modules.ts';
import { separateReExports } from './re-exports.ts';
import { buildTypes } from './types.ts';

async function buildScripts(name: PackageName, outDir: string): Promise<void> {
  await build({
    config: false,
    silent: true,
    tsconfig: folderOf(name, 'tsconfig.json'),
    format: ['esm', 'cjs'],
    platform: 'neutral',
    target: 'es2022',
    outDir,
    entry: modulesOf(name),
    esbuildPlugins: [linkModules, markClientEntries, workerSourceForEsbuild],
    splitting: false,
    plugins: [{ name: 'inline-helpers', renderChunk: inlineHelpers }],
    esbuildOptions(options, { format }) {
      options.charset = 'utf8';
      // A lazy `require` works in test runners that have no `import()`.
      options.supported = { 'dynamic-import': format === 'esm' };
    },
  });
  if (name === 'core') separateReExports(outDir);
}

async function buildStyles(outDir: string): Promise<void> {
  await bundle({
    entryPoints: [folderOf('react', 'src/styles.css')],
    outdir: outDir,
    bundle: true,
    minify: true,
    plugins: [fallbackColorsForEsbuild],
  });
  // TypeScript 6 checks that an import for its side effects resolves.
  writeFileSync(join(outDir, 'styles.css.d.ts'), 'export {};\n');
}

/** Fills the `dist` folder of every package. */
export async function buildPackages(): Promise<void> {
  const distOf = (name: PackageName): string => folderOf(name, 'dist');
  for (const name of ALL_PACKAGES) rmSync(distOf(name), { recursive: true, force: true });
  await Promise.all([
    buildTypes(),
    ...PACKAGES.map((name) => buildScripts(name, distOf(name))),
    buildStyles(distOf('react')),
    ...entriesOf('elements').map((entry) => bundleElement(entry, distOf('elements'))),
  ]);
  dropReactTypes(distOf('elements'));
  writeCustomElementsManifest(distOf('elements'));
}
