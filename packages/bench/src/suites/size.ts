import { measureSizes } from '../../../build/size/measure.ts';
import type { Suite } from '../report';

export const run: Suite = async () =>
  (await measureSizes()).map(({ name, kb, esbuildKb, budgetKb }) => ({
    measure: `First load, min+gzip: ${name}`,
    result: `${kb.toFixed(1)} kB${esbuildKb ? ` by Vite (${esbuildKb.toFixed(1)} by esbuild)` : ''}`,
    target: `≤ ${budgetKb} kB`,
    isMet: kb <= budgetKb,
  }));
