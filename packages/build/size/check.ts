// Holds each first load to its budget. With `--why`, it also lists where the bytes go.
import { measureSizes, type Size } from './measure.ts';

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
if (process.argv.includes('--why')) sizes.forEach(printModules);

console.log('First load in kB, minified and gzipped, with core and zustand, without React\n');
console.log(row('', 'Vite', 'esbuild', 'budget'));
for (const { name, kb, esbuildKb, budgetKb } of sizes) {
  console.log(row(name, kb.toFixed(2), esbuildKb?.toFixed(2) ?? '', budgetKb ?? ''));
}

const faults = sizes.flatMap(({ name, kb, budgetKb = Infinity, strays = [] }) => [
  ...(kb > budgetKb ? [`${name}: ${kb.toFixed(2)} kB is over its budget of ${budgetKb}`] : []),
  ...strays.map((stray) => `${name}: the first load must not hold ${stray}`),
]);

if (faults.length > 0) {
  console.error(`\n${faults.join('\n')}\n\`npm run size -- --why\` lists the modules.`);
  process.exitCode = 1;
}
