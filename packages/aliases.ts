import { fileURLToPath } from 'node:url';
import type { Alias } from 'vite';

const packages = fileURLToPath(new URL('.', import.meta.url));

/** The `paths` of tsconfig.base.json for Vite, so that tests and stories need no build. */
export const sourceAliases: Alias[] = [
  { find: /^@gamelets\/(core|react)$/, replacement: `${packages}$1/src/index.ts` },
  { find: /^@gamelets\/react\/(styles\.css|zh-CN)$/, replacement: `${packages}react/src/$1` },
  { find: /^@gamelets\/(core|react)\/(.+)$/, replacement: `${packages}$1/src/games/$2` },
  { find: /^#core\/(.+)$/, replacement: `${packages}core/src/$1` },
];
