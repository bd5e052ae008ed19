import { readFile } from 'node:fs/promises';
import { compile } from 'tailwindcss';

/** Classes that tests put on a game's root. */
const FOR_TESTS = 'hidden block flex w-64 h-64 max-w-xs p-4 m-4 rounded-none border font-serif';

/** Tailwind's preflight, and its layered utilities for the classes that `source` names. */
export async function tailwindFor(source: URL): Promise<string> {
  const sheet = await readFile(new URL(import.meta.resolve('tailwindcss/index.css')), 'utf8');
  const words = `${await readFile(source, 'utf8')} ${FOR_TESTS}`.split(/[\s"]+/);
  return (await compile(sheet)).build(words);
}
