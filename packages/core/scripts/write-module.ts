import { writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { format, resolveConfig } from 'prettier';

/** Writes a formatted file among Sokoban's sources, marked as the running script's work. */
export async function writeModule(file: string, body: string): Promise<void> {
  const filepath = fileURLToPath(new URL(`../src/games/sokoban/${file}`, import.meta.url));
  const notice = `// Written by packages/core/scripts/${basename(process.argv[1])}: change that, not this.`;
  const style = await resolveConfig(filepath);
  writeFileSync(filepath, await format(`${notice}\n\n${body}`, { ...style, filepath }));
}
