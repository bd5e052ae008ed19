import { pathToFileURL } from 'node:url';
import { ROOT } from '../../build/manifest.ts';
import { test } from '../browser/fixtures.ts';
import { playOneGame } from './play.ts';
import { PORTS } from './ports.ts';
import { pinned, Project } from './project.ts';

let project: Project;
test.afterAll(() => project?.remove());

// This one tests the last commit, not the working tree.
test('installed from a git URL, a game plays as `gamelets`', async ({ page }) => {
  test.setTimeout(900_000);
  project = new Project();
  project.copy('packages/e2e/packaging/app');
  for (const file of ['App.tsx', 'main.tsx']) {
    const source = project.read(file);
    project.write(
      file,
      source.replaceAll('@gamelets/react', 'gamelets').replaceAll('@gamelets', 'gamelets'),
    );
  }
  const others = pinned(
    'react',
    'react-dom',
    '@types/react',
    'vite',
    '@vitejs/plugin-react',
    'typescript',
  );
  project.run(`npm install "git+${pathToFileURL(ROOT)}" ${others}`);
  project.run('npx tsc && npx vite build');
  project.run(
    `node -e "require('gamelets').Snake.render; require('gamelets/core/sokoban/solver')"`,
  );
  project.run(`node -e "require('gamelets/core/random').seedRandom(1)"`);
  project.run(`node -e "require('gamelets/server').createReferee.name; import('gamelets/server')"`);
  project.write(
    'elements.ts',
    `import 'gamelets/elements';
    import 'gamelets/elements/snake';
    document.querySelector('gamelets-snake')?.game?.start();`,
  );
  const strict = '--ignoreConfig --noEmit --strict --skipDefaultLibCheck --module preserve';
  project.run(`npx tsc ${strict} elements.ts`);
  project.run(
    `node -e "import('gamelets/elements').then(() => import('gamelets/elements/snake'))"`,
  );

  const { url } = await project.serve(`npx vite preview --port ${PORTS.git}`);
  await playOneGame(page, url);
});
