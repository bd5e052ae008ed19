import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { withPackedPackages } from '../unpack.ts';
import {
  ALL_GAMES_BUDGET_KB,
  DEFINE_ELEMENT_BUDGET_KB,
  ELEMENT_BUDGET_KB,
  GAMES,
  LAZY_COMPONENT_BUDGET_KB,
  LAZY_ELEMENT_BUDGET_KB,
  STYLES_BUDGET_KB,
  type Game,
} from './budgets.ts';
import {
  bundleWithEsbuild,
  bundleWithVite,
  firstLoadOf,
  readBundle,
  type Chunk,
} from './bundlers.ts';

/** What a host's visitor downloads at first. */
export interface Size {
  readonly name: string;
  readonly budgetKb?: number;
  /** Under Vite, which is the figure that the budget is for. */
  readonly kb: number;
  readonly esbuildKb?: number;
  /** The length of each module's code in Vite's first load, before it is minified. */
  readonly modules?: Readonly<Record<string, number>>;
  /** Modules that are in the first load and should not be. */
  readonly strays?: readonly string[];
}

/** A host's program, which imports these names from the packages. */
interface Program {
  readonly name: string;
  readonly budgetKb?: number;
  readonly games: readonly Game[];
  readonly react: readonly string[];
  /** Of @gamelets/react. Default: the root. */
  readonly subpath?: string;
  readonly core?: readonly string[];
}

const PROGRAMS: readonly Program[] = [
  ...GAMES.map((game) => ({
    name: game.component,
    budgetKb: game.budgetKb,
    games: [game],
    react: [game.component],
  })),
  {
    name: 'All games',
    budgetKb: ALL_GAMES_BUDGET_KB,
    games: GAMES,
    react: GAMES.map(({ component }) => component),
  },
  ...GAMES.map((game) => ({
    name: `${game.component}, lazy`,
    budgetKb: LAZY_COMPONENT_BUDGET_KB,
    games: [game],
    react: [game.component],
    subpath: '/lazy',
  })),
  ...GAMES.map((game) => ({
    name: `${game.component}, headless`,
    games: [game],
    react: ['useGame'],
    core: [game.rules],
  })),
];

/** The scripts of @gamelets/elements, each with its budget. */
const SCRIPTS: readonly (readonly [stem: string, budgetKb: number])[] = [
  ...GAMES.map(({ id }) => [id, ELEMENT_BUDGET_KB] as const),
  ['sokoban-editor', ELEMENT_BUDGET_KB],
  ['define', DEFINE_ELEMENT_BUDGET_KB],
  ...GAMES.map(({ id }) => [`lazy/${id}`, LAZY_ELEMENT_BUDGET_KB] as const),
];

const kbOf = (text: string): number => gzipSync(text, { level: 9 }).length / 1000;
const totalKbOf = (chunks: Chunk[]): number => chunks.reduce((kb, { code }) => kb + kbOf(code), 0);
const modulesOf = (chunks: Chunk[]): Record<string, number> =>
  Object.assign({}, ...chunks.map(({ modules }) => modules));

/** Another game's modules, the editor's, and those asked for with `import()`. */
function findStrays(project: string, chunks: Chunk[], games: readonly Game[]): string[] {
  const modules = Object.keys(modulesOf(chunks))
    .filter((id) => id.includes('node_modules/@gamelets/'))
    .map((id) => id.slice(id.indexOf('@gamelets/')));
  const lazy = modules.flatMap((id) => {
    const code = readFileSync(join(project, 'node_modules', id), 'utf8');
    return [...code.matchAll(/import\("(.+?)"\)/g)].map(([, path]) =>
      path.startsWith('.') ? join(id, '..', path) : `${path.replace('/internal/', '/dist/')}.js`,
    );
  });
  return modules.filter((id) => {
    const owner = /\/games\/([^/]+)\//.exec(id)?.[1];
    const isOtherGame = GAMES.some((game) => game.id === owner && !games.includes(game));
    return isOtherGame || id.includes('/dist/editor/') || lazy.includes(id);
  });
}

async function measureProgram(project: string, program: Program): Promise<Size> {
  const { name, budgetKb, games, react, subpath = '', core = [] } = program;
  writeFileSync(
    join(project, 'main.js'),
    `import { ${react} } from '@gamelets/react${subpath}';
    import { ${core} } from '@gamelets/core';
    globalThis.used = [${[...react, ...core]}];`,
  );
  const vite = firstLoadOf(await bundleWithVite(project));
  const esbuild = firstLoadOf(await bundleWithEsbuild(project));
  return {
    name,
    budgetKb,
    kb: totalKbOf(vite),
    esbuildKb: totalKbOf(esbuild),
    modules: modulesOf(vite),
    strays: [
      ...findStrays(project, vite, games).map((id) => `${id} (Vite)`),
      ...findStrays(project, esbuild, games).map((id) => `${id} (esbuild)`),
    ],
  };
}

async function measureScript(project: string, stem: string, budgetKb: number): Promise<Size> {
  const script = join(project, `node_modules/@gamelets/elements/dist/${stem}.js`);
  return { name: `${stem}.js`, budgetKb, kb: totalKbOf(firstLoadOf(await readBundle(script))) };
}

/** Of the tarballs that `npm run pack` wrote. */
export function measureSizes(): Promise<Size[]> {
  return withPackedPackages(async (project) => {
    const sizes: Size[] = [];
    for (const program of PROGRAMS) sizes.push(await measureProgram(project, program));
    const css = readFileSync(join(project, 'node_modules/@gamelets/react/dist/styles.css'), 'utf8');
    sizes.push({ name: 'CSS', budgetKb: STYLES_BUDGET_KB, kb: kbOf(css) });
    for (const [stem, budgetKb] of SCRIPTS)
      sizes.push(await measureScript(project, stem, budgetKb));
    return sizes;
  });
}
