import { join } from 'node:path';
import type { Alias } from 'vite';
import { bundleElement } from '../packages/build/elements/bundle.ts';
import { entriesOf, isLanguage, ROOT } from '../packages/build/manifest.ts';

/** `defineElement` runs on its own Preact, so the site needs it built, and can't use its source. */
export async function buildDefineElement(): Promise<Alias> {
  const outDir = join(ROOT, '.storybook/dist');
  const entries = entriesOf('elements').filter(
    (entry) => entry.stem === 'define' || isLanguage(entry),
  );
  await Promise.all(entries.map((entry) => bundleElement(entry, outDir)));
  return { find: '@gamelets/elements/define', replacement: join(outDir, 'define.js') };
}
