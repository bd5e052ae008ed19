import { readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { build as buildWithEsbuild } from 'esbuild';
import { build as buildWithVite, type Rolldown } from 'vite';

/** One file of a host's production bundle. */
export interface Chunk {
  readonly name: string;
  readonly code: string;
  readonly isEntry: boolean;
  readonly staticImports: readonly string[];
  /** The files that have code in it, and how much. */
  readonly modules: Readonly<Record<string, number>>;
}

/** Bundles `main.js` of the project in a folder, less React. */
export type Bundler = (project: string) => Promise<Chunk[]>;

const REACT = ['react', 'react/jsx-runtime', 'react-dom'];
/** It comes once per app, whatever the app imports. */
const VITE_HELPER = /vite\/preload-helper/;

function lengthsOf<Module>(
  modules: Record<string, Module>,
  lengthOf: (module: Module) => number,
): Record<string, number> {
  const lengths = Object.entries(modules).map(([id, module]) => [id, lengthOf(module)] as const);
  return Object.fromEntries(lengths.filter(([, length]) => length > 0));
}

function staticPathsOf(imports: readonly { kind: string; path: string }[]): string[] {
  return imports.filter(({ kind }) => kind !== 'dynamic-import').map(({ path }) => path);
}

/** The scripts among what Vite built. */
function chunksOf({ output }: Rolldown.RolldownOutput): Chunk[] {
  return output
    .filter((file) => file.type === 'chunk')
    .map(({ fileName, code, isEntry, imports, modules }) => ({
      name: fileName,
      code,
      isEntry,
      staticImports: imports,
      modules: lengthsOf(modules, ({ renderedLength }) => renderedLength),
    }));
}

export const bundleWithVite: Bundler = async (project) => {
  const built = await buildWithVite({
    root: project,
    configFile: false,
    logLevel: 'error',
    build: {
      write: false,
      rolldownOptions: {
        input: join(project, 'main.js'),
        external: [...REACT, VITE_HELPER],
      },
    },
  });
  return chunksOf(built as Rolldown.RolldownOutput);
};

export const bundleWithEsbuild: Bundler = async (project) => {
  const { metafile, outputFiles } = await buildWithEsbuild({
    absWorkingDir: project,
    entryPoints: ['main.js'],
    outdir: 'out',
    external: REACT,
    format: 'esm',
    bundle: true,
    splitting: true,
    minify: true,
    metafile: true,
    write: false,
  });
  return Object.entries(metafile.outputs).map(([name, { entryPoint, imports, inputs }]) => ({
    name,
    code: outputFiles.find(({ path }) => path === join(project, name))!.text,
    isEntry: entryPoint === 'main.js',
    staticImports: staticPathsOf(imports),
    modules: lengthsOf(inputs, ({ bytesInOutput }) => bytesInOutput),
  }));
};

/** A script that is bundled already, and the files that it imports, each as it is. */
export async function readBundle(entry: string): Promise<Chunk[]> {
  const folder = dirname(entry);
  const { metafile } = await buildWithEsbuild({
    absWorkingDir: folder,
    entryPoints: [entry],
    format: 'esm',
    bundle: true,
    metafile: true,
    write: false,
  });
  return Object.entries(metafile.inputs).map(([name, { imports }]) => ({
    name,
    code: readFileSync(join(folder, name), 'utf8'),
    isEntry: name === basename(entry),
    staticImports: staticPathsOf(imports),
    modules: {},
  }));
}

/** The entry and all that it imports statically. */
export function firstLoadOf(chunks: readonly Chunk[]): Chunk[] {
  const loaded = new Set(chunks.filter(({ isEntry }) => isEntry));
  for (const { staticImports } of loaded) {
    for (const chunk of chunks) if (staticImports.includes(chunk.name)) loaded.add(chunk);
  }
  return [...loaded];
}
