import { expect, test } from '../browser/fixtures.ts';
import { playEverything } from './play.ts';
import { PORTS } from './ports.ts';
import { pinned, Project, tarballOf } from './project.ts';

const PNPM = 'npx -y pnpm@10.34.9';
let project: Project;

test.beforeAll(() => {
  // pnpm would look for the React package's own dependency on core in the registry.
  project = new Project({ pnpm: { overrides: { '@gamelets/core': `file:${tarballOf('core')}` } } });
  project.copy('packages/e2e/packaging/app');
  const react = 'react@18.3.1 react-dom@18.3.1 @types/react@18';
  const tools = pinned('vite', '@vitejs/plugin-react', 'typescript');
  project.run(`${PNPM} add "${tarballOf('core')}" "${tarballOf('react')}" ${react} ${tools}`);
  project.run('npx tsc && npx vite build');
});
test.afterAll(() => project.remove());

test('under pnpm and React 18, the games render on a server, hydrate and play', async ({
  page,
}) => {
  project.run('npx vite build --ssr prerender.tsx --outDir server');
  const html = project.run('node server/prerender.js').trim();
  expect(html, 'markup alone, with no warning').toMatch(/^<div.*<\/div>$/s);
  expect(html.match(/data-game=/g)).toHaveLength(5);
  project.write(
    'index.html',
    project.read('index.html').replace('<main>', () => `<main>${html}`),
  );

  // The dev server has React's development build, which warns of any mismatch.
  const { url } = await project.serve(`npx vite --port ${PORTS.react18}`);
  await playEverything(page, url);
});
