import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Page } from '@playwright/test';
import { build } from 'esbuild';
import { workerSourceForEsbuild } from '../../react/scripts/worker-source.ts';
import { Game } from './fixtures';

const RECIPES = fileURLToPath(new URL('../../../stories/recipes', import.meta.url));
const PAGE = `<!doctype html><html lang="en"><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1"><title>Recipe</title>
<link rel="stylesheet" href="/recipe/main.css"><script type="module" src="/recipe/main.js"></script>
<main></main></html>`;

/**
 * Runs the component of stories/recipes/`name`.tsx alone on a page, at /recipe/, in StrictMode.
 * The game has no handle here: a test sees what a player sees.
 */
export async function openRecipe(page: Page, name: string, props: object = {}) {
  const { outputFiles } = await build({
    stdin: {
      resolveDir: RECIPES,
      loader: 'tsx',
      contents: `import { StrictMode } from 'react';
        import { createRoot } from 'react-dom/client';
        import { ${name} as Recipe } from './${name}';
        const recipe = <StrictMode><Recipe {...${JSON.stringify(props)}} /></StrictMode>;
        createRoot(document.querySelector('main')).render(recipe);`,
    },
    tsconfig: fileURLToPath(new URL('../../../tsconfig.json', import.meta.url)),
    bundle: true,
    format: 'esm',
    outfile: '/main.js',
    write: false,
    define: { 'process.env.NODE_ENV': '"development"' },
    plugins: [workerSourceForEsbuild],
  });
  await page.route('**/recipe/**', (route) => {
    const wanted = basename(new URL(route.request().url()).pathname);
    const file = outputFiles.find(({ path }) => basename(path) === wanted);
    const contentType = file
      ? `text/${wanted.endsWith('.js') ? 'javascript' : 'css'}`
      : 'text/html';
    return route.fulfill({ contentType, body: file?.text ?? PAGE });
  });
  await page.goto('/recipe/');
  return new Game(page, 0);
}
