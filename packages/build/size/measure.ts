import { cpSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { folderOf, PACKAGES } from '../manifest.ts';
import { buildScripts, buildStyles } from '../packages.ts';
import { SCRIPT_BUDGETS, STYLE_BUDGET, type Budget, type ScriptBudget } from './budgets.ts';
import { bundleWithEsbuild, bundleWithVite, firstLoadOf, type Chunk } from './bundlers.ts';

/** What a host's visitor downloads at first. */
export interface Size extends Budget {
  readonly name: string;
  /** Under Vite, which is the figure that the budget is for. */
  readonly kb: number;
  readonly esbuildKb?: number;
  /** Modules that are in the first load and should not be. */
  readonly strays: readonly string[];
}

const kbOf = (text: string): number => gzipSync(text, { level: 9 }).length / 1000;
const totalKbOf = (chunks: Chunk[]): number => chunks.reduce((kb, { code }) => kb + kbOf(code), 0);
const folderNameOf = (component: string): string =>
  component.replace(/\B[A-Z]/g, '-$&').toLowerCase();

/** Builds both packages straight into a project, so that no figure is of a stale build. */
async function installPackages(project: string): Promise<void> {
  const modules = join(project, 'node_modules');
  for (const name of PACKAGES) {
    cpSync(folderOf(name, 'package.json'), join(modules, '@gamelets', name, 'package.json'));
    await buildScripts(name, join(modules, '@gamelets', name, 'dist'));
  }
  await buildStyles(join(modules, '@gamelets/react/dist'));
  const zustand = realpathSync(folderOf('react', 'node_modules/zustand'));
  cpSync(zustand, join(modules, 'zustand'), { recursive: true });
}

/** Another game's modules, and those asked for with `import()`. */
function findStrays(project: string, chunks: Chunk[], components: readonly string[]): string[] {
  const games = components.map(folderNameOf);
  const modules = chunks
    .flatMap((chunk) => chunk.modules)
    .filter((id) => id.includes('node_modules/@gamelets/'))
    .map((id) => id.slice(id.indexOf('@gamelets/')));
  const lazy = modules.flatMap((id) => {
    const code = readFileSync(join(project, 'node_modules', id), 'utf8');
    return [...code.matchAll(/import\("(.+?)"\)/g)].map(([, path]) => join(id, '..', path));
  });
  return modules.filter((id) => {
    const game = /\/games\/([^/]+)\//.exec(id)?.[1];
    return (game && !games.includes(game)) || lazy.includes(id);
  });
}

async function measureScripts(project: string, budget: ScriptBudget): Promise<Size> {
  const { components, ...limits } = budget;
  const names = components.join(', ');
  const main = `import { ${names} } from '@gamelets/react';\nglobalThis.games = [${names}];\n`;
  writeFileSync(join(project, 'main.js'), main);
  const vite = firstLoadOf(await bundleWithVite(project));
  const esbuild = firstLoadOf(await bundleWithEsbuild(project));
  return {
    ...limits,
    name: components.length > 1 ? 'All games' : names,
    kb: totalKbOf(vite),
    esbuildKb: totalKbOf(esbuild),
    strays: [
      ...findStrays(project, vite, components).map((id) => `${id} (Vite)`),
      ...findStrays(project, esbuild, components).map((id) => `${id} (esbuild)`),
    ],
  };
}

export async function measureSizes(): Promise<Size[]> {
  const project = realpathSync(mkdtempSync(join(tmpdir(), 'gamelets-size-')));
  try {
    await installPackages(project);
    const sizes: Size[] = [];
    for (const budget of SCRIPT_BUDGETS) sizes.push(await measureScripts(project, budget));
    const css = readFileSync(join(project, 'node_modules/@gamelets/react/dist/styles.css'), 'utf8');
    return [...sizes, { ...STYLE_BUDGET, name: 'CSS', kb: kbOf(css), strays: [] }];
  } finally {
    rmSync(project, { recursive: true });
  }
}
