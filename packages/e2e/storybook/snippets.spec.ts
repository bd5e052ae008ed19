// What a reader copies, compiled and run in a new project that has the packed packages.
import { mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { PAGES } from '../../build/manual.ts';
import { loadAxe, violationsIn } from '../browser/axe';
import { expect, test } from '../browser/fixtures';
import { pinned, Project, tarballOf } from '../packaging/project.ts';
import { choose, ENTRIES, open, RECIPES, speak, switchTo } from './site';

const PORT = Number(process.env.PORT ?? 4360) + 8;
const BLANK_PAGE = `<!doctype html><html lang="en"><title>Copied</title><link rel="icon" href="data:,">
  <meta name="viewport" content="width=device-width"><div id="root"></div>`;
const AWKWARD_TEXTS = [
  'a `tick` "and" ${x}',
  'C:\\new\\',
  '&amp; <b>{x}</b>',
  'two `\\n`\n${lines}\\',
];

let project: Project;
let url: string;

function write(file: string, text: string) {
  mkdirSync(dirname(join(project.folder, file)), { recursive: true });
  project.write(file, text);
}

/** Throws with the compiler's complaints. */
function compile(folder: string) {
  const config = { extends: '../tsconfig.json', files: [], include: ['.'] };
  write(`${folder}/tsconfig.json`, JSON.stringify(config));
  project.run(`npx tsc -p ${folder}`);
}

/** Presses each Copy button, and writes what it gave under the listing's name. */
async function copyListings(page, folder: string) {
  const names = [];
  for (const listing of await page.locator('.site-code').all()) {
    await listing.getByRole('button', { name: 'Copy' }).click();
    await listing.getByRole('button', { name: 'Copied' }).waitFor();
    const name = await listing.getByRole('group').getAttribute('aria-label');
    write(`${folder}/${name}`, await page.evaluate(() => navigator.clipboard.readText()));
    names.push(name);
  }
  return names;
}

function writePage(folder: string, script: string) {
  write(`${folder}/index.html`, `${BLANK_PAGE}<script type="module" src="./${script}"></script>`);
}

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });
test.describe.configure({ mode: 'default', timeout: 300_000 });

test.beforeAll(async () => {
  test.setTimeout(600_000);
  project = new Project();
  const tarballs = `"${dirname(tarballOf('core'))}"/*.tgz`;
  const tools = pinned(
    'react',
    'react-dom',
    '@types/react',
    '@types/react-dom',
    'typescript',
    'vite',
    '@radix-ui/react-dialog',
  );
  project.run(`npm install ${tarballs} ${tools}`);
  const compilerOptions = {
    target: 'ES2022',
    module: 'ESNext',
    moduleResolution: 'Bundler',
    moduleDetection: 'force',
    jsx: 'react-jsx',
    types: ['vite/client'],
    strict: true,
    skipLibCheck: true,
    noEmit: true,
  };
  write('tsconfig.json', JSON.stringify({ compilerOptions }));
  const optimizeDeps = {
    noDiscovery: true,
    include: [
      'react',
      'react/jsx-dev-runtime',
      'react/jsx-runtime',
      'react-dom',
      'react-dom/client',
      'chardet',
    ],
  };
  write(
    'vite.config.js',
    `export default ${JSON.stringify({ optimizeDeps, server: { hmr: false } })}`,
  );
  ({ url } = await project.serve(`npx vite --host 127.0.0.1 --port ${PORT} --strictPort`));
});
test.afterAll(() => project.remove());

test('the home page installs and imports as the manual does', async ({ page }) => {
  await open(page, 'play--play');
  expect([...PAGES.values()].join()).toContain(await page.getByText('npm install').textContent());
  const [name] = await copyListings(page, 'home');
  expect(project.read(`home/${name}`)).toContain("from '@gamelets/react';");
  compile('home');
});

test('the code under each example of each game compiles', async ({ page }) => {
  for (const { id } of ENTRIES.filter(({ type }) => type === 'docs')) {
    await open(page, id);
    const examples = await page.locator('.sbdocs-preview').all();
    expect(examples.length).toBeGreaterThan(1);
    const toggles = page.getByText('Show code');
    while (await toggles.count()) await toggles.first().dispatchEvent('click');
    const listings = page.locator('pre.prismjs', { hasText: 'export const Game' });
    await expect(listings).toHaveCount(examples.length);
    (await listings.allTextContents()).forEach((code, at) => write(`games/${id}-${at}.tsx`, code));
  }
  compile('games');
});

test('text typed into a control is the same text in the copied code', async ({ page }) => {
  await open(page, 'games-sokoban--docs');
  await page.getByText('Show code').first().click();
  const listing = page.locator('pre.prismjs').first();
  for (const [at, text] of AWKWARD_TEXTS.entries()) {
    await page.locator('textarea[name=endScreen]').fill(`${at}: ${text}`);
    await expect(listing).toContainText(`${at}: `);
    write(`texts/${at}.tsx`, await listing.textContent());
  }
  write('texts/index.html', BLANK_PAGE);
  await page.goto(`${url}/texts/`);
  for (const [at, text] of AWKWARD_TEXTS.entries()) {
    const copied = await page.evaluate(
      `import('./${at}.tsx').then(({ Game }) => Game().props.endScreen)`,
    );
    expect(copied).toBe(`${at}: ${text}`);
  }
});

test('each recipe compiles, and holds on a blank page in light and dark', async ({ page }) => {
  // Languages differ only in the main file, which is written in the same way for every recipe.
  await open(page, RECIPES[0].id);
  await copyListings(page, 'recipes/english');
  await speak(page, 'zh-CN');
  await expect(page.getByRole('group', { name: /^main/ })).toContainText('zhCN');
  for (const { id } of RECIPES) {
    if (id !== RECIPES[0].id) await switchTo(page, id);
    const [main] = await copyListings(page, `recipes/${id}`);
    writePage(`recipes/${id}`, main);
  }
  compile('recipes');

  await page.setViewportSize({ width: 375, height: 667 });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  for (const { id } of RECIPES) {
    await page.goto(`${url}/recipes/${id}/`);
    await page.locator('#root > :visible').first().waitFor();
    await loadAxe(page);
    for (const colorScheme of ['light', 'dark']) {
      await page.emulateMedia({ colorScheme });
      const faint = await violationsIn(page, '#root', { runOnly: ['color-contrast'] });
      expect.soft(faint, `${id} in ${colorScheme}`).toEqual([]);
      expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), id).toBe(375);
    }
  }
});

test('the builder’s React compiles for every game and mode, plain and with every choice', async ({
  page,
}) => {
  await open(page, 'builder--builder');
  await copyListings(page, 'builder/plain');
  await choose(page, { Theme: 'Dark', Language: '简体中文' });
  await page.getByLabel('Accent').fill('#b3261e');
  const optionsOf = (name) =>
    page.getByRole('radiogroup', { name }).locator('label').allTextContents();
  for (const Game of await optionsOf('Game')) {
    await choose(page, { Game });
    await page.getByRole('button', { name: 'Sample' }).click();
    for (const Mode of await optionsOf('Mode')) {
      await choose(page, { Mode });
      await copyListings(page, `builder/${Game}-${Mode}`);
    }
  }
  compile('builder');
});

test('the builder’s HTML shows, on a plain page, the game that the builder shows', async ({
  page,
  context,
}) => {
  const plainPage = await context.newPage();
  // The files as they are, with no bundler between.
  await plainPage.route(`${url}/**`, (route) =>
    route.fulfill({ path: join(project.folder, new URL(route.request().url()).pathname) }),
  );
  await open(page, 'builder--builder', 'zh-CN');
  await choose(page, { Code: 'HTML', Theme: 'Dark' });
  await page.getByLabel('Frame').fill('#ffeecc');
  await page.getByLabel('Width').fill('600');
  for (const [Game, Mode] of [
    ['Snake', 'Maze'],
    ['Sokoban', 'One easy level'],
    ['Sliding puzzle', 'Picture'],
    ['StarWar', 'Arcade'],
  ]) {
    await choose(page, { Game, Mode });
    const picture = `${url}/html/picture.svg?a="1"&b=</script>'`;
    write('html/picture.svg', '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>');
    await page.getByLabel(/^Picture o/).fill(picture);
    const [name] = await copyListings(page, 'html');

    const pictureRequest = plainPage.waitForRequest(new URL(picture).href);
    await plainPage.goto(`${url}/html/${name}`);
    await pictureRequest;
    const game = plainPage.locator('.gamelets');
    await expect(game).toHaveAttribute('data-status', /ready|playing/);
    await expect(game).toHaveAttribute('lang', 'zh-CN');
    await expect(game).toHaveCSS('width', '600px');
    const { width, height } = await page.locator('.gamelets').boundingBox();
    await expect.poll(() => game.boundingBox()).toMatchObject({ width, height });
    expect(await plainPage.evaluate(() => document.compatMode)).toBe('CSS1Compat');
    await expect(plainPage.locator('meta[name=viewport]')).toBeAttached();
    await expect(game.locator('[data-part=frame]')).toHaveCSS(
      'background-color',
      'rgb(255, 238, 204)',
    );
    await expect(game.locator('[data-part=stat]')).toHaveText(
      await page.locator('[data-part=stat]').allTextContents(),
    );
  }
});
