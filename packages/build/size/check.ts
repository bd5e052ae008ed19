import { measureSizes } from './measure.ts';

const sizes = await measureSizes();
const row = (name: string, ...cells: (string | number)[]): string =>
  name.padEnd(14) + cells.map((cell) => String(cell).padStart(9)).join('');

console.log('First load in kB, minified and gzipped, with core and zustand, without React\n');
console.log(row('', 'Vite', 'esbuild', 'target', 'ceiling'));
for (const { name, kb, esbuildKb, targetKb, ceilingKb } of sizes) {
  const verdict = kb > targetKb ? `MISSES its target by ${(kb - targetKb).toFixed(2)} kB` : 'met';
  const figures = row(name, kb.toFixed(2), esbuildKb?.toFixed(2) ?? '', targetKb, ceilingKb);
  console.log(`${figures}   ${verdict}`);
}

const faults = sizes.flatMap(({ name, kb, ceilingKb, strays }) => [
  ...(kb > ceilingKb ? [`${name}: over its ceiling of ${ceilingKb} kB`] : []),
  ...strays.map((stray) => `${name}: the first load must not hold ${stray}`),
]);
if (faults.length > 0) {
  console.error(`\n${faults.join('\n')}`);
  process.exitCode = 1;
}
