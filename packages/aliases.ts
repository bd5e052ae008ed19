import { fileURLToPath } from 'node:url';
import type { Alias } from 'vite';

const packages = fileURLToPath(new URL('.', import.meta.url));

/** The `paths` of tsconfig.base.json for Vite, so that tests and stories need no build. */
export const sourceAliases: Alias[] = [
  { find: /^@gamelets\/(core|react|server)$/, replacement: `${packages}$1/src/index.ts` },
  { find: /^@gamelets\/core\/random$/, replacement: `${packages}core/src/seeded-random.ts` },
  { find: /^@gamelets\/react\/frame$/, replacement: `${packages}react/src/frame/index.ts` },
  { find: /^@gamelets\/react\/parts$/, replacement: `${packages}react/src/frame/parts.ts` },
  {
    find: /^@gamelets\/react\/sokoban-editor$/,
    replacement: `${packages}react/src/editor/index.ts`,
  },
  { find: /^@gamelets\/react\/lazy$/, replacement: `${packages}react/src/lazy.ts` },
  { find: /^@gamelets\/core\/internal\/(.+)$/, replacement: `${packages}core/src/$1` },
  { find: /^@gamelets\/react\/styles\.css$/, replacement: `${packages}react/src/styles.css` },
  {
    find: /^@gamelets\/react\/([a-z]{2}(-[A-Z]{2})?)$/,
    replacement: `${packages}react/src/locales/$1`,
  },
  { find: /^@gamelets\/(core|react)\/(.+)$/, replacement: `${packages}$1/src/games/$2` },
];
