// Every game is played where the code or the engine differs: ESM, CommonJS and Firefox.
import puppeteer from 'puppeteer-core';
import { ALL_PACKAGES } from '../../build/manifest.ts';
import { expect, test } from '../browser/fixtures.ts';
import { findProgram } from '../chromium.ts';
import { playEverything, playOneGame } from './play.ts';
import { PORTS } from './ports.ts';
import { pinned, Project, tarballOf } from './project.ts';

let project: Project;
let built: { url: string };

test.beforeAll(async () => {
  project = new Project();
  project.copy('packages/e2e/packaging/app');
  const react = pinned('react', 'react-dom', '@types/react', '@types/react-dom');
  const tools = pinned('vite', '@vitejs/plugin-react', 'esbuild', 'typescript');
  const tarballs = ALL_PACKAGES.map((name) => `"${tarballOf(name)}"`).join(' ');
  project.run(`npm install ${tarballs} ${react} ${tools}`);
  project.run('npx tsc && npx vite build');
  built = await project.serve(`npx vite preview --port ${PORTS.viteBuild}`);
});
test.afterAll(() => project.remove());

test("a game plays in Vite's dev server", async ({ page }) => {
  const { url } = await project.serve(`npx vite --port ${PORTS.viteDev}`);
  await playOneGame(page, url);
});

test("the games play in Vite's build", ({ page }) => playEverything(page, built.url));

async function playEsbuildBundle(page, input: string, play) {
  const html = project.read('index.html').replace('main.tsx', 'out/main.js');
  project.write(
    'esbuild.html',
    html.replace('</head>', '<link rel="stylesheet" href="out/main.css">$&'),
  );
  const { url, stop } = await project.serve(
    `npx esbuild ${input} --bundle --minify --outdir=out --servedir=. --serve=127.0.0.1:${PORTS.esbuild}`,
  );
  await play(page, `${url}/esbuild.html`);
  await stop();
}

test("a game plays in esbuild's split bundle", ({ page }) =>
  playEsbuildBundle(page, 'main.tsx --splitting --format=esm', playOneGame));

test('the games play from the CommonJS files', async ({ page }) => {
  project.run('npx esbuild main.tsx --bundle --packages=external --format=cjs --outfile=main.cjs');
  await playEsbuildBundle(page, 'main.cjs', playEverything);
});

test('the games play in Firefox', async () => {
  const executablePath = process.env.FIREFOX_PATH ?? findProgram('firefox-esr', 'firefox');
  expect(executablePath, 'Firefox is on PATH or in FIREFOX_PATH').toBeDefined();
  const firefox = await puppeteer.launch({ browser: 'firefox', executablePath, timeout: 120_000 });
  try {
    const page = await firefox.newPage();
    const errors = [];
    page.on('pageerror', (error) => errors.push(String(error)));
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    await page.setViewport({ width: 1280, height: 720 });
    await playEverything(page, built.url);
    expect(errors).toEqual([]);
  } finally {
    await firefox.close();
  }
});

test('a CommonJS server renders a game, which is the same by either path', () => {
  project.write(
    'server.cjs',
    `const { createElement } = require('react');
    const { renderToString } = require('react-dom/server');
    const root = require('@gamelets/react');
    const { Snake } = require('@gamelets/react/snake');
    const { zhCN } = require('@gamelets/react/zh-CN');
    console.log('same', root.Snake === Snake);
    console.log(renderToString(createElement(Snake, { messages: zhCN })));`,
  );
  const output = project.run('node server.cjs');
  expect(output).toContain('same true');
  expect(output).toMatch(/lang="zh-CN".*data-game="snake"/);
});
