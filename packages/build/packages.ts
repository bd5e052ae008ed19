import { rmSync } from 'node:fs';
import { build, type Options } from 'tsup';
import { entriesOf, folderOf, PACKAGES, type PackageName } from './manifest.ts';
import { moduleByModule } from './modules.ts';

function optionsOf(name: PackageName): Options {
  return {
    config: false,
    silent: true,
    tsconfig: folderOf(name, 'tsconfig.json'),
    outDir: folderOf(name, 'dist'),
    format: ['esm', 'cjs'],
    platform: 'neutral',
    target: 'es2022',
  };
}

async function buildScripts(name: PackageName): Promise<void> {
  await build({
    ...optionsOf(name),
    ...(await moduleByModule(name)),
    splitting: false,
    esbuildOptions(options, { format }) {
      options.charset = 'utf8';
      // A lazy `require` works in test runners that have no `import()`.
      options.supported = { 'dynamic-import': format === 'esm' };
    },
  });
}

async function buildStyles(): Promise<void> {
  await build({
    ...optionsOf('react'),
    entry: { styles: folderOf('react', 'src/styles.css') },
    format: 'esm',
    minify: true,
  });
}

async function buildTypes(name: PackageName): Promise<void> {
  const entries = entriesOf(name).map(({ stem }) => [stem, folderOf(name, `src/${stem}.ts`)]);
  await build({
    ...optionsOf(name),
    entry: Object.fromEntries(entries),
    external: [/^@gamelets\//, 'react', 'zustand'],
    dts: { only: true, compilerOptions: { ignoreDeprecations: '6.0' } },
  });
}

/** Fills the `dist` folder of both packages. Types take most of the time. */
export async function buildPackages({ hasTypes = true } = {}): Promise<void> {
  for (const name of PACKAGES) {
    rmSync(folderOf(name, 'dist'), { recursive: true, force: true });
    await buildScripts(name);
    if (hasTypes) await buildTypes(name);
  }
  await buildStyles();
}
