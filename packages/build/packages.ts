import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, type Options } from 'tsup';
import { workerSourceForEsbuild } from '../react/scripts/worker-source.ts';
import { entriesOf, folderOf, PACKAGES, type PackageName } from './manifest.ts';
import { linkModules, markClientEntries, modulesOf } from './modules.ts';

function optionsOf(name: PackageName): Options {
  return {
    config: false,
    silent: true,
    tsconfig: folderOf(name, 'tsconfig.json'),
    format: ['esm', 'cjs'],
    platform: 'neutral',
    target: 'es2022',
  };
}

const GAME_IMPORT = /import \{ (\w+) \} from "(\.\/games\/[\w-]+)\/rules\.js"/g;

/**
 * When esbuild splits, a file that any lazy chunk uses, even another game's, loads with every
 * index that re-exports it. So core's index takes each game from a binding that nothing else uses.
 */
function setGamesApart(outDir: string): void {
  const index = join(outDir, 'index.js');
  const code = readFileSync(index, 'utf8').replace(GAME_IMPORT, (statement, name, folder) => {
    const alias = `import { ${name} as game } from "./rules.js";\nexport var ${name} = game;\n`;
    writeFileSync(join(outDir, folder, 'via-root.js'), alias);
    return statement.replace('rules.js', 'via-root.js');
  });
  writeFileSync(index, code);
}

export async function buildScripts(name: PackageName, outDir: string): Promise<void> {
  await build({
    ...optionsOf(name),
    outDir,
    entry: modulesOf(name),
    esbuildPlugins: [linkModules, markClientEntries, workerSourceForEsbuild],
    splitting: false,
    esbuildOptions(options, { format }) {
      options.charset = 'utf8';
      // A lazy `require` works in test runners that have no `import()`.
      options.supported = { 'dynamic-import': format === 'esm' };
    },
  });
  if (name === 'core') setGamesApart(outDir);
}

export async function buildStyles(outDir: string): Promise<void> {
  await build({
    ...optionsOf('react'),
    outDir,
    entry: { styles: folderOf('react', 'src/styles.css') },
    format: 'esm',
    minify: true,
  });
}

async function buildTypes(name: PackageName, outDir: string): Promise<void> {
  const entries = entriesOf(name).map(({ stem }) => [stem, folderOf(name, `src/${stem}.ts`)]);
  await build({
    ...optionsOf(name),
    outDir,
    entry: Object.fromEntries(entries),
    // Core's private files ship no types, so what a public type needs of them is written in.
    external: [/^@gamelets\/(?!core\/internal\/)/, 'react', 'zustand'],
    dts: { only: true, compilerOptions: { ignoreDeprecations: '6.0' } },
  });
}

/** Fills the `dist` folder of both packages. */
export async function buildPackages(): Promise<void> {
  for (const name of PACKAGES) {
    const dist = folderOf(name, 'dist');
    rmSync(dist, { recursive: true, force: true });
    await buildScripts(name, dist);
    await buildTypes(name, dist);
  }
  await buildStyles(folderOf('react', 'dist'));
}
