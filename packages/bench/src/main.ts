import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { formatFindings, type Suite } from './report';

const available = readdirSync(new URL('suites', import.meta.url)).map((file) =>
  file.replace(/\.ts$/, ''),
);
const asked = process.argv.slice(2).filter((name) => name !== '--');
const unknown = asked.find((name) => !available.includes(name));
if (unknown) throw new Error(`No suite "${unknown}". There are: ${available.join(', ')}`);

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}`);
for (const name of asked.length > 0 ? asked : available) {
  const { run } = (await import(`./suites/${name}.ts`)) as { run: Suite };
  console.log(`\n## ${name}\n\n${formatFindings(await run())}`);
}
