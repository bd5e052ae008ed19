// Holds each first load to its budget or ceiling. With `--why`, it also lists where the bytes go.
import { ceilingOf, GAMES, ON_DEMAND_ENTRY_LIMIT } from './budgets.ts';
import { measureSizes, type Size } from './measure.ts';
import { findOnDemandEntries } from './on-demand.ts';

const row = (name: string, ...cells: (string | number)[]): string =>
  name.padEnd(26) + cells.map((cell) => String(cell).padStart(9)).join('');

/** Gzip has no figure for one module, so each gets its share of the whole, by length. */
function printModules({ name, kb, modules }: Size): void {
  if (!modules) return;
  const lengths = Object.entries(modules).sort(([, a], [, b]) => b - a);
  const total = lengths.reduce((sum, [, length]) => sum + length, 0);
  console.log(`${name}: each module's share of ${kb.toFixed(2)} kB`);
  for (const [id, length] of lengths) {
    const path = id.replace(/^.*\/(node_modules|packages)\/|\0/, '');
    console.log(`${((kb * length) / total).toFixed(2).padStart(7)}  ${path}`);
  }
  console.log();
}

const sizes = await measureSizes();
const isExplaining = process.argv.includes('--why');
if (isExplaining) sizes.forEach(printModules);

console.log('First load in kB, minified and gzipped, with core and zustand, without React\n');
console.log(row('', 'Vite', 'esbuild', 'budget', 'ceiling'));
for (const { name, kb, esbuildKb, budgetKb } of sizes) {
  const figures = [kb.toFixed(2), esbuildKb?.toFixed(2) ?? '', budgetKb, ceilingOf(name, budgetKb)];
  const miss = kb > budgetKb ? `   MISSES its budget by ${(kb - budgetKb).toFixed(2)} kB` : '';
  console.log(row(name, ...figures) + miss);
}

const faults = sizes.flatMap(({ name, kb, budgetKb, strays = [] }) => [
  ...(kb > ceilingOf(name, budgetKb) ? [`${name}: over its ceiling`] : []),
  ...strays.map((stray) => `${name}: the first load must not hold ${stray}`),
]);

console.log(`\n${row('On-demand entry points', 'count', 'limit')}`);
for (const { id, component } of GAMES) {
  const entries = await findOnDemandEntries(id);
  console.log(row(component, entries.length, ON_DEMAND_ENTRY_LIMIT));
  if (isExplaining) for (const entry of entries) console.log(`  ${entry}`);
  if (entries.length > ON_DEMAND_ENTRY_LIMIT) {
    faults.push(`${component}: more than ${ON_DEMAND_ENTRY_LIMIT} on-demand entry points`);
  }
}

if (faults.length > 0) {
  console.error(`\n${faults.join('\n')}\n\`npm run size -- --why\` lists the modules.`);
  process.exitCode = 1;
}
