import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import js from '@eslint/js';
import { createNodeResolver, importX } from 'eslint-plugin-import-x';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import tseslint from 'typescript-eslint';
import { noCycle } from './packages/build/no-cycle.js';

const ROOT = import.meta.dirname;
const TESTS = ['**/*.test.*', '**/*.spec.*', '**/test/**', 'packages/e2e/**'];
const CORE = 'packages/core/src';
const REACT = 'packages/react/src';
/** Lowest first. */
const REACT_LAYERS = [
  'player',
  'input',
  'parts',
  'features',
  'boards',
  'frame',
  'poster',
  'games',
  'editor',
].map((layer) => `${REACT}/${layer}`);
/** The only places outside `games/` that may name a game. */
const INDEXES = ['index.ts', 'lazy.ts', 'locales', 'editor'];
/** The functions of Math whose results the language fixes to the last bit. */
const EXACT_MATH = 'abs|ceil|clz32|floor|imul|max|min|round|sign|sqrt|trunc';

const list = (folder) => readdirSync(join(ROOT, folder));
const GAMES = list(`${CORE}/games`);
/** How core's exports for a game begin: `[sS]tarWar`. */
const GAME_NAMES = GAMES.map((game) =>
  game
    .replace(/-(.)/g, (_, letter) => letter.toUpperCase())
    .replace(/^./, (letter) => `[${letter}${letter.toUpperCase()}]`),
);
const GAME_FOLDERS = [`${CORE}/games`, `${REACT}/games`];
const OUTSIDE_GAMES = [CORE, REACT].flatMap((source) =>
  list(source)
    .filter((name) => name !== 'games' && !INDEXES.includes(name))
    .map((name) => `${source}/${name}`),
);

const ZONES = [
  { target: CORE, from: 'packages/react', message: 'Core knows nothing of React.' },
  ...REACT_LAYERS.slice(0, -1).map((target, index) => ({
    target,
    from: REACT_LAYERS.slice(index + 1),
    message:
      'A folder imports only those before it: player, input, parts, features, boards, frame, poster, games, editor.',
  })),
  ...list(`${REACT}/features`).map((feature) => ({
    target: `${REACT}/features/${feature}`,
    from: `${REACT}/features`,
    except: [feature],
    message: 'No feature imports another.',
  })),
  {
    target: REACT_LAYERS.slice(0, REACT_LAYERS.indexOf(`${REACT}/frame`)),
    from: `${REACT}/locales`,
    message: 'A language names every feature and every game.',
  },
  { target: OUTSIDE_GAMES, from: GAME_FOLDERS, message: 'Only an index file names a game.' },
  ...GAMES.map((game) => ({
    target: GAME_FOLDERS.map((folder) => `${folder}/${game}`),
    from: GAME_FOLDERS,
    except: [game],
    message: 'No game imports another.',
  })),
];

const CORE_INDEX = [
  {
    regex: '^@gamelets/core$',
    allowTypeImports: true,
    message: 'Import values by their own path: through the index, esbuild loads more at first.',
  },
  {
    // It would be a way round the zones.
    regex: '^@gamelets/core$',
    importNamePattern: `^(${GAME_NAMES.join('|')})`,
    message: 'Import a game from its own subpath.',
  },
];
const NO_REACT = {
  regex: '^(react|react-dom)(/|$)|^zustand(/react|/shallow|$)',
  message: 'The player and input work without React.',
};

const TIMERS = [
  'setTimeout',
  'setInterval',
  'setImmediate',
  'requestAnimationFrame',
  'performance',
];
const INEXACT = 'Its result differs between JavaScript engines or between runs.';

export default defineConfig(
  globalIgnores([
    '**/dist',
    '**/.next',
    '**/next-env.d.ts',
    '**/storybook-static',
    '**/test-results',
  ]),
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    files: ['**/*.{ts,tsx}'],
    plugins: { 'react-hooks': reactHooks },
    rules: {
      'react-hooks/rules-of-hooks': 'error',
      'react-hooks/exhaustive-deps': 'error',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
    },
  },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: TESTS,
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    // React's JSX is a namespace, and the tags are added to it.
    files: ['packages/elements/src/*.ts'],
    rules: { '@typescript-eslint/no-namespace': ['error', { allowDeclarations: true }] },
  },
  {
    files: [`{${CORE},${REACT}}/**/*.{ts,tsx}`],
    ignores: TESTS,
    plugins: { 'import-x': importX, gamelets: { rules: { 'no-cycle': noCycle } } },
    settings: {
      'import-x/extensions': ['.ts', '.tsx'],
      'import-x/resolver-next': [
        createNodeResolver({
          extensions: ['.ts', '.tsx', '.js'],
          tsconfig: { configFile: join(ROOT, 'tsconfig.base.json') },
        }),
      ],
    },
    rules: {
      'gamelets/no-cycle': 'error',
      'import-x/no-restricted-paths': ['error', { basePath: ROOT, zones: ZONES }],
    },
  },
  {
    // The player's state holds its features, which read that state, so those types name each other.
    files: [`${REACT}/player/**/*.ts`],
    ignores: TESTS,
    rules: { 'gamelets/no-cycle': 'off', 'import-x/no-cycle': 'error' },
  },
  {
    files: [`${REACT}/**/*.{ts,tsx}`],
    ignores: TESTS,
    rules: { 'no-restricted-imports': ['error', { patterns: CORE_INDEX }] },
  },
  {
    files: [`${REACT}/{player,input}/**/*.{ts,tsx}`],
    ignores: TESTS,
    rules: { 'no-restricted-imports': ['error', { patterns: [...CORE_INDEX, NO_REACT] }] },
  },
  {
    files: [`${REACT}/{player,input,parts,features,boards,frame}/**/*.{ts,tsx}`],
    ignores: [...TESTS, `${REACT}/player/pace.ts`],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector:
            ':matches(IfStatement, ConditionalExpression, UnaryExpression) > MemberExpression[property.name=tickMs]',
          message:
            'Ask the pace what kind of game it is. `tickMs` is only for the length of a step.',
        },
      ],
    },
  },
  {
    files: [`${CORE}/**/*.ts`],
    ignores: TESTS,
    rules: {
      'no-restricted-imports': [
        'error',
        { patterns: [{ regex: '^(?![.]|chardet$)', message: 'Core depends on chardet alone.' }] },
      ],
      'no-restricted-globals': ['error', ...TIMERS],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
  {
    // Replays and generated levels must come out the same everywhere. A solver's answer needn't.
    files: [`${CORE}/**/*.ts`],
    ignores: [...TESTS, '**/solver/**'],
    rules: {
      'no-restricted-globals': ['error', ...TIMERS, 'Date', 'Intl', 'crypto'],
      'no-restricted-syntax': [
        'error',
        {
          selector: `MemberExpression[object.name=Math][property.name!=/^(${EXACT_MATH})$/]`,
          message: INEXACT,
        },
        { selector: '[operator="**"], [operator="**="]', message: INEXACT },
      ],
    },
  },
);
