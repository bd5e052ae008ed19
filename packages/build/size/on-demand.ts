import { build } from 'esbuild';
import { workerSourceForEsbuild } from '../../react/scripts/worker-source.ts';
import { ROOT } from '../manifest.ts';

/** The files that a game can `import()`, directly or from another such file. */
export async function findOnDemandEntries(game: string): Promise<string[]> {
  const { metafile } = await build({
    absWorkingDir: ROOT,
    entryPoints: [`packages/react/src/games/${game}/index.ts`],
    bundle: true,
    format: 'esm',
    write: false,
    metafile: true,
    plugins: [workerSourceForEsbuild],
  });
  const targets = Object.values(metafile.inputs)
    .flatMap(({ imports }) => imports)
    .filter(({ kind }) => kind === 'dynamic-import')
    .map(({ path }) => path);
  return [...new Set(targets)].sort();
}
