// An install from a git URL gets the root package, so that package carries all the others.
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { folderOf, ALL_PACKAGES, ROOT } from './manifest.ts';

const CORE_IMPORT = /(?<=(?:from |import |import\(|require\()["'])@gamelets\/core/g;

/** Copies the built packages to where the root's manifest expects them, under `root`. */
export function writeFacade(root: string): void {
  const facade = join(root, 'dist/facade');
  rmSync(facade, { recursive: true, force: true });
  for (const name of ALL_PACKAGES)
    cpSync(folderOf(name, 'dist'), join(facade, name), { recursive: true });

  for (const file of readdirSync(facade, { recursive: true, encoding: 'utf8' })) {
    if (!/\.c?[jt]s$/.test(file)) continue;
    const path = join(facade, file);
    writeFileSync(path, readFileSync(path, 'utf8').replace(CORE_IMPORT, 'gamelets/core'));
  }
}

/** Gives a project the `gamelets` of a git install, from what is built already. */
export function addFacadeTo(project: string): void {
  const root = join(project, 'node_modules/gamelets');
  cpSync(join(ROOT, 'package.json'), join(root, 'package.json'));
  writeFacade(root);
}
