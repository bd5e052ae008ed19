import { execSync } from 'node:child_process';
import { ROOT } from '../../../build/manifest.ts';
import { measureSizes } from '../../../build/size/measure.ts';
import type { Suite } from '../report';

export const run: Suite = async () => {
  execSync('npm run pack', { cwd: ROOT });
  return (await measureSizes()).map(({ name, kb, esbuildKb, budgetKb }) => ({
    measure: `First load, min+gzip: ${name}`,
    result: `${kb.toFixed(1)} kB${esbuildKb ? ` by Vite (${esbuildKb.toFixed(1)} by esbuild)` : ''}`,
    ...(budgetKb && { target: `≤ ${budgetKb} kB`, isMet: kb <= budgetKb }),
  }));
};
