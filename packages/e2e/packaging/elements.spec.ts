// @gamelets/elements, installed from its tarball: on plain pages under a strict CSP, and in Vue.
import { gzipSync } from 'node:zlib';
import { ELEMENT_BUDGET_KB } from '../../build/size/budgets.ts';
import { Editor } from '../browser/editor.ts';
import { centreOf, expect, PHONE, test, touchScreen } from '../browser/fixtures.ts';
import { expectIdle, watchCallbacks } from '../browser/games.ts';
import { PORTS } from './ports.ts';
import { pinned, Project, tarballOf } from './project.ts';
import { serveFolder } from './static-server.ts';

const DIST = '/node_modules/@gamelets/elements/dist';
const GAMES = ['snake', 'star-war', 'sliding-puzzle', 'sokoban'];
/** Two steps to the right win it. */
const SOKOBAN = 'level="######\n#@ $.#\n######"';

let project: Project;
let site, cdn;

test.beforeAll(async () => {
  project = new Project();
  project.copy('packages/e2e/packaging/vue-app');
  const tools = `vue@3.5.48 @vitejs/plugin-vue@6 ${pinned('vite', 'typescript')}`;
  project.run(`npm install "${tarballOf('elements')}" ${tools}`);
  site = await serveFolder(project.folder, PORTS.elementsPage, {
    'content-security-policy': "default-src 'self'",
  });
  cdn = await serveFolder(project.folder, PORTS.elementsCdn, {
    'access-control-allow-origin': '*',
  });
});
test.afterAll(async () => {
  site?.stop();
  cdn?.stop();
  await project.remove();
});

const scriptOf = (entry: string, origin = '') =>
  `<script type="module" src="${origin}${DIST}/${entry}.js"></script>`;
const rootOf = (page) => page.locator('.gamelets');
const expectStatus = (page, status: string) =>
  expect(rootOf(page)).toHaveAttribute('data-status', status);
const scoreOf = (page) => page.evaluate(() => game.game.getState().summary.score);
const heard = (page, type: string) =>
  page.evaluate((type) => events.filter((e) => e.type === type).map((e) => e.detail), type);
const heardErrors = (page) =>
  page.evaluate(() =>
    events.filter((e) => e.type === 'error').map(({ detail }) => [detail.code, detail.message]),
  );

/** Opens a page that keeps the events which reach its document. */
async function open(page, body: string, origin = site.url) {
  const head = '<title>Page</title><meta name="viewport" content="width=device-width">';
  project.write('page.html', `<!doctype html><html lang="en">${head}<body>${body}`);
  await page.addInitScript(() => {
    globalThis.events = [];
    for (const type of ['start', 'score-change', 'event', 'save', 'end', 'error']) {
      document.addEventListener(`gamelets-${type}`, ({ detail }) => events.push({ type, detail }));
    }
  });
  await page.goto(`${origin}/page.html`);
}

const openGame = (page, game: string, attributes = '', children = '') =>
  open(
    page,
    `${scriptOf(game)}<gamelets-${game} id="game" ${attributes}>${children}</gamelets-${game}>`,
  );

async function press(page, ...keys: string[]) {
  await expect(rootOf(page)).not.toHaveAttribute('data-status', 'loading');
  await page.evaluate(() => game.focus());
  for (const key of keys) await page.keyboard.press(key);
}

for (const game of GAMES) {
  test(`one request and one tag play ${game}, within its size budget`, async ({ page }) => {
    const responses = [];
    page.on('response', (response) => /\.js$/.test(response.url()) && responses.push(response));
    await openGame(page, game);
    await page.waitForLoadState('networkidle');
    const bodies = await Promise.all(responses.map((response) => response.body()));
    const bytes = bodies.reduce((sum, body) => sum + gzipSync(body, { level: 9 }).length, 0);
    const figures = `${bytes} bytes: ${responses.map((response) => response.url()).join(' ')}`;
    expect.soft(bodies.length, figures).toBe(1);
    expect.soft(bytes, figures).toBeLessThanOrEqual(1000 * ELEMENT_BUDGET_KB);

    await expect(page.locator('[data-part=board]')).toHaveCSS('position', 'absolute');
    await press(page, 'Enter', 'ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight');
    await expectStatus(page, 'playing');
    expect(await heard(page, 'start')).toHaveLength(1);
  });
}

test('from another origin, a hint loads and a win reaches the document', async ({ page }) => {
  const script = scriptOf('sokoban', cdn.url).replace('.js', '.js?v=2');
  const origin = cdn.url.replace('127.0.0.1', 'localhost');
  await open(page, `${script}<gamelets-sokoban id="game" ${SOKOBAN}></gamelets-sokoban>`, origin);
  await press(page, 'h');
  await expect(page.locator('[data-part=notice]')).toContainText('Next: ');
  await press(page, 'ArrowRight', 'ArrowRight');
  await expectStatus(page, 'won');
  expect(await heard(page, 'end')).toMatchObject([{ outcome: 'won', score: 2, assisted: true }]);
  expect(await heard(page, 'score-change')).toEqual([1, 2]);
});

test('the root defines all four, and loading a game again does no harm', async ({ page }) => {
  const tags = GAMES.map((game) => `<gamelets-${game}></gamelets-${game}>`);
  await open(page, scriptOf('index') + scriptOf('snake') + tags.join(''));
  await expect(rootOf(page)).toHaveCount(4);
});

test('properties set before the definition are kept, over attributes too', async ({ page }) => {
  await open(page, '<gamelets-snake id="game" size="12" tick-ms="200"></gamelets-snake>');
  const state = await page.evaluate(async (url) => {
    Object.assign(game, { size: { rows: 8, columns: 9 }, edges: 'walls' });
    await import(url);
    return game.game.getState().state;
  }, `${DIST}/snake.js`);
  expect(state).toMatchObject({ rows: 8, columns: 9, edges: 'walls', tickMs: 200 });

  const sizes = await page.evaluate(() =>
    [() => (game.size = 10), () => game.setAttribute('size', '11')].map((change) => {
      change();
      return [game.size, game.game.getState().state.rows];
    }),
  );
  expect(sizes).toEqual([
    [10, 10],
    [11, 11],
  ]);
});

test('the handle starts a game as soon as its element is added', async ({ page }) => {
  await open(page, scriptOf('snake'));
  await page.evaluate(() =>
    document.body.appendChild(document.createElement('gamelets-snake')).game.start(),
  );
  await expectStatus(page, 'playing');
});

test('a moved element keeps its game', async ({ page }) => {
  await openGame(page, 'sokoban', SOKOBAN);
  await press(page, 'ArrowRight');
  await page.evaluate(() => document.body.appendChild(document.createElement('div')).append(game));
  await press(page, 'ArrowRight');
  await expectStatus(page, 'won');
});

test('an element moved to another document keeps its styles, and plays', async ({ page }) => {
  await openGame(page, 'sokoban', SOKOBAN);
  await page.evaluate(() =>
    document.body.appendChild(document.createElement('iframe')).contentDocument.body.append(game),
  );
  const board = page.frameLocator('iframe').locator('[data-part=board]');
  await expect(board).toHaveCSS('position', 'absolute');
  const root = rootOf(page.frameLocator('iframe'));
  await root.press('ArrowRight');
  await root.press('ArrowRight');
  await expect(root.getByRole('button', { name: 'Play again' })).toBeVisible();
});

test('a real-time game never runs on without its keys after a move', async ({ page }) => {
  await openGame(page, 'snake');
  await press(page, 'Enter');
  await expectStatus(page, 'playing');
  await page.evaluate(() => document.body.appendChild(document.createElement('div')).append(game));
  const isStranded = () =>
    page.evaluate(
      () => game.game.getState().status === 'playing' && !game.matches(':focus-within'),
    );
  await expect.poll(isStranded).toBe(false);
});

test('a removed element pauses and holds nothing, plays on when it returns, and can be freed', async ({
  page,
}) => {
  await watchCallbacks(page);
  await openGame(page, 'star-war', 'storage-key="k"');
  await press(page, 'Enter');
  await expect.poll(() => page.evaluate(() => game.game.getReplay().ticks)).toBeGreaterThan(0);
  const ticks = await page.evaluate(() => {
    globalThis.element = game;
    globalThis.handle = new WeakRef(element.game);
    element.remove();
    return handle.deref().getReplay().ticks;
  });
  await expectIdle(page);
  expect(
    await page.evaluate(() => [element.game, activity.listeners.size, activity.observers.size]),
  ).toEqual([null, 0, 0]);
  await page.evaluate(() => document.body.append(element));
  await expectStatus(page, 'paused');
  expect(await page.evaluate(() => game.game.getReplay().ticks)).toBe(ticks);
  await press(page, 'Enter');
  await expectStatus(page, 'playing');
  await page.evaluate(() => {
    element.remove();
    delete globalThis.element;
  });
  await page.mouse.click(1, 1);
  const isFreed = async () => {
    await page.requestGC();
    return page.evaluate(() => handle.deref() === undefined);
  };
  await expect.poll(isFreed).toBe(true);
});

test('a defaultSave that a later script sets is taken up', async ({ page }) => {
  await openGame(page, 'sokoban', SOKOBAN);
  await press(page, 'ArrowRight');
  const [save] = await heard(page, 'save');
  await page.reload();
  await expectStatus(page, 'playing');
  await page.evaluate((save) => (game.defaultSave = save), save);
  await expect.poll(() => scoreOf(page)).toBe(1);
});

test('an element follows the nearest lang, and fetches only that language', async ({ page }) => {
  const fetched = [];
  page.on('request', (request) =>
    fetched.push(...(/dist\/(\w\w(?:-\w\w)?)\.js/.exec(request.url())?.slice(1) ?? [])),
  );
  await open(
    page,
    `${scriptOf('snake')}<p id="box" lang="de-AT"><gamelets-snake></gamelets-snake>`,
  );
  await expect(page.getByRole('button', { name: 'Optionen' })).toBeVisible();
  await page.evaluate(() => (box.lang = 'pt'));
  await expect(rootOf(page)).toHaveAttribute('lang', 'pt-BR');
  expect(fetched).toEqual(['de', 'pt-BR']);
});

test.describe(() => {
  test.use({ allowedNoise: /came as an attribute|ERR_FAILED|Content Security Policy/ });

  test('an object that Vue wrote as an attribute is passed over, and the console says how to bind it', async ({
    page,
  }) => {
    const logged = page.waitForEvent('console');
    await openGame(page, 'sliding-puzzle', 'size="3" image-position="[object Object]"');
    expect((await logged).text()).toContain(':imagePosition.prop');
    await expectStatus(page, 'playing');
  });

  test('a lazy tag fetches its game at hover, and a failed download can be tried again', async ({
    page,
  }) => {
    await page.route('**/dist/sokoban.js*', (route) => route.abort());
    await open(
      page,
      `${scriptOf('lazy/sokoban')}<gamelets-sokoban id="game" ${SOKOBAN}></gamelets-sokoban>`,
    );
    await expectStatus(page, 'poster');
    expect(await page.evaluate(() => game.game)).toBeNull();
    await Promise.all([page.waitForRequest('**/dist/sokoban.js'), rootOf(page).hover()]);
    await page.getByRole('button', { name: 'Play' }).click();
    await expect(page.getByRole('alert')).toContainText('couldn’t be downloaded');
    await page.unrouteAll();
    await page.getByRole('button', { name: 'Try again' }).click();
    await expectStatus(page, 'playing');
    await page.keyboard.press('ArrowRight');
    expect(await scoreOf(page)).toBe(1);
  });

  test('a lazy tag with auto-focus leaves a visitor who has moved on where they are', async ({
    page,
  }) => {
    let arrive;
    const held = new Promise((resolve) => (arrive = resolve));
    await page.route('**/dist/sokoban.js*', (route) => held.then(() => route.continue()));
    await open(
      page,
      `${scriptOf('lazy/sokoban')}<gamelets-sokoban id="game" auto-focus></gamelets-sokoban><input />`,
    );
    await page.getByRole('button', { name: 'Play' }).click();
    await page.locator('input').focus();
    arrive();
    await expectStatus(page, 'playing');
    await expect(page.locator('input')).toBeFocused();
  });

  test('an editor moved to another document keeps its own styles too', async ({ page }) => {
    await openGame(page, 'sokoban-editor');
    await page.evaluate(() =>
      document.body.appendChild(document.createElement('iframe')).contentDocument.body.append(game),
    );
    await expect(page.frameLocator('iframe').locator('[data-part=brushes]')).toHaveCSS(
      'display',
      'flex',
    );
  });

  test('the editor draws, judges and plays as an element, under a strict CSP', async ({ page }) => {
    await openGame(page, 'sokoban-editor', SOKOBAN.replace('level', 'default-value'));
    await page.evaluate(() =>
      game.addEventListener('gamelets-change', ({ detail }) => (globalThis.board = detail)),
    );
    const editor = new Editor(page, 0);
    await editor.expectVerdict('in 2 moves');
    await expect(editor.part('brushes')).toHaveCSS('display', 'flex');
    await editor.stroke([1, 1], [1, 2]);
    await editor.expectVerdict('in 1 move,');
    expect(await page.evaluate(() => board)).toContain('# @$.#');
    await editor.button('Play').click();
    await editor.trial.expectStatus('playing');
    await editor.press('ArrowRight');
    await editor.trial.expectStatus('won');
  });
});

for (const [attribute, text] of [
  ['tick-ms', 'fast'],
  ['tick-ms', '1'],
  ['size', '999'],
  ['theme', '<b>'],
  ['auto-play', 'no'],
  ['hide-parts', 'headr'],
]) {
  test(`${attribute}="${text}" is named on screen and in an event`, async ({ page }) => {
    await openGame(page, 'snake', `${attribute}="${text}"`);
    const wording = new RegExp(`^${attribute}(\\[0])? must be .*${text}`);
    await expect(page.getByRole('alert')).toHaveText(wording);
    const message = expect.stringMatching(wording);
    await expect.poll(() => heardErrors(page)).toEqual([['invalid-option', message]]);

    await page.evaluate((attribute) => game.removeAttribute(attribute), attribute);
    await expectStatus(page, 'ready');
    await expect(rootOf(page)).toBeVisible();
    await expect(page.getByRole('alert')).toHaveCount(0);
  });
}

for (const [game, attribute, text, wording] of [
  ['snake', 'tickMs', '100', /^tickms is not an attribute\. Use tick-ms$/],
  ['snake', 'autoplay', '', /^autoplay is not an attribute\. Use auto-play$/],

  ['sokoban', 'level', '3', /^level: Unknown character "3"/],
  ['sokoban', 'collection', 'levels.sok', /^collection: No level found/],
  ['sokoban', 'level-index', '500', /^level-index must be/],
  ['sokoban', 'difficulty', 'insane', /^difficulty must be/],
] as const) {
  test(`${game}'s ${attribute}="${text}" is named, and raised once`, async ({ page }) => {
    await openGame(page, game, `${attribute}="${text}"`);
    await expect(page.getByRole('alert')).toHaveText(wording);
    await page.evaluate((attribute) => game.removeAttribute(attribute), attribute);
    await expect(page.getByRole('alert')).toHaveCount(0);
    await expect(rootOf(page)).toBeVisible();
    expect(await heardErrors(page)).toEqual([[expect.any(String), expect.stringMatching(wording)]]);
  });
}

test('a bad property that shows nothing is logged', async ({ page }) => {
  await openGame(page, 'snake');
  await page.evaluate(() => {
    console.error = (message) => (globalThis.logged = message);
    game.keys = 5;
  });
  await expect.poll(() => page.evaluate(() => globalThis.logged)).toMatch(/keys must be an object/);
});

test('removing `paused` resumes, and leaves the pause to the player again', async ({ page }) => {
  await openGame(page, 'sokoban', `${SOKOBAN} paused`);
  await expectStatus(page, 'paused');
  await page.evaluate(() => game.toggleAttribute('paused'));
  await expectStatus(page, 'playing');
  await press(page, 'p');
  await expectStatus(page, 'paused');
});

test('a bad attribute in mid-game loses nothing', async ({ page }) => {
  await openGame(page, 'sokoban', SOKOBAN);
  await press(page, 'ArrowRight');
  await page.evaluate(() => game.setAttribute('cell-size', 'big'));
  await expect(rootOf(page)).toBeHidden();
  await page.evaluate(() => game.setAttribute('cell-size', '40'));
  await press(page, 'ArrowRight');
  await expectStatus(page, 'won');
});

test("the start slot holds the page's own button, for a puzzle too", async ({ page }) => {
  await openGame(page, 'sokoban', SOKOBAN, '<button slot="start">Go</button>');
  await expectStatus(page, 'ready');
  const go = page.getByRole('button', { name: 'Go', exact: true });
  await go.evaluate((button) => button.addEventListener('click', () => game.game.start()));
  await go.press('Enter');
  await expect(go).toBeHidden();
  await page.keyboard.press('ArrowRight');
  expect(await scoreOf(page)).toBe(1);
});

test('list attributes hide parts and commands, and play raises its events', async ({ page }) => {
  await openGame(page, 'sokoban', `${SOKOBAN} hide-parts="header keys" disable-commands="undo"`);
  await press(page, 'ArrowRight', 'z');
  await expect(page.locator('[data-part=header], [data-intent=undo]')).toHaveCount(0);
  expect(await scoreOf(page)).toBe(1);
  expect(await heard(page, 'event')).toMatchObject([{ type: 'step' }]);
});

test("the end slot holds the page's own form, which keeps its keys", async ({ page }) => {
  await openGame(page, 'sokoban', SOKOBAN, '<input slot="end" aria-label="Name">');
  const field = page.getByLabel('Name');
  await expect(field).toBeHidden();
  await press(page, 'ArrowRight', 'ArrowRight');
  await field.click();
  await page.keyboard.type('zr wasd\n');
  await expect(field).toHaveValue('zr wasd');
  await expectStatus(page, 'won');

  await field.evaluate((input) => input.remove());
  await expect(page.locator('[data-part=title]')).toBeVisible();
});

test("a page's variables, parts and height apply, and its element rules don't", async ({
  page,
}) => {
  project.write(
    'page.css',
    `body { --gamelets-accent: rgb(1, 2, 3) }
    button { display: none }
    gamelets-snake { height: 420px }
    gamelets-snake::part(header) { background: rgb(4, 5, 6) }
    gamelets-snake::part(button primary) { color: rgb(7, 8, 9) }`,
  );
  await openGame(page, 'snake', '', '<link rel="stylesheet" href="page.css">');
  const start = page.getByRole('button', { name: 'Start' });
  await expect(start).toHaveCSS('background-color', 'rgb(1, 2, 3)');
  await expect(start).toHaveCSS('color', 'rgb(7, 8, 9)');
  await expect(page.locator('[data-part=header]')).toHaveCSS('background-color', 'rgb(4, 5, 6)');
  await expect(page.locator('[data-part=frame]')).toHaveCSS('height', '420px');
});

test('a game is saved, and is there after a reload', async ({ page }) => {
  await openGame(page, 'sokoban', `${SOKOBAN} storage-key="k"`);
  await press(page, 'ArrowRight');
  await expect.poll(() => heard(page, 'save')).toHaveLength(1);
  await page.reload();
  await expect.poll(() => scoreOf(page)).toBe(1);
});

test('full screen goes in and out by its button', async ({ page }) => {
  await openGame(page, 'snake');
  const isFull = () => rootOf(page).evaluate((root) => root.matches(':fullscreen'));
  for (const expected of [true, false]) {
    await page.locator('[data-intent=fullScreen]').click();
    await expect.poll(isFull).toBe(expected);
  }
});

test('a panel takes the focus and gives it back', async ({ page }) => {
  await openGame(page, 'sokoban', SOKOBAN);
  await page.locator('[data-intent=options]').click();
  await expect(page.locator('[data-part=panel]:focus-within')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.locator('[data-part=panel]')).toHaveCount(0);
  await expect(page.locator('.gamelets:focus-within')).toBeVisible();
  await page.keyboard.press('ArrowRight');
  expect(await scoreOf(page)).toBe(1);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a swipe plays', async ({ page }) => {
    await openGame(page, 'sokoban', SOKOBAN);
    await expectStatus(page, 'playing');
    const { x, y } = await centreOf(page.locator('[data-part=board]'));
    await (await touchScreen(page)).swipe({ x: x - 20, y }, 45, 0);
    await expect.poll(() => scoreOf(page)).toBeGreaterThan(0);
  });
});

test.describe(() => {
  // The search for par, after the win.
  test.use({ allowedNoise: /Creating a worker/ });

  test("in Vue, bindings, events and a slot work, and a parent's render resets nothing", async ({
    page,
  }) => {
    project.run('npx vite build');
    await page.goto(`${site.url}/dist/index.html`);
    await expectStatus(page, 'playing');
    await expect(page.locator('[data-intent=hint]')).toHaveCount(0);
    await rootOf(page).press('ArrowLeft');
    await expect(page.locator('output')).toHaveText('1');
    await page.getByLabel('Chinese').check();
    await expect(rootOf(page)).toHaveAttribute('lang', 'zh-CN');
    await rootOf(page).press('ArrowLeft');
    await expect(page.getByText('Done in 2')).toBeVisible();
    await page.getByLabel('Shown').uncheck();
    await page.getByLabel('Shown').check();
    await expectStatus(page, 'playing');
  });
});

test('the types need no React', () => {
  expect(
    project.run('npx tsc --noEmit --strict --skipDefaultLibCheck --module nodenext types.ts'),
  ).toBe('');
});

test('a server can import every entry', () => {
  const imports = [
    '',
    '/define',
    '/sokoban-editor',
    '/de',
    ...GAMES.flatMap((game) => [`/${game}`, `/lazy/${game}`]),
  ].map((path) => `import '@gamelets/elements${path}';`);
  project.write('server.js', `${imports.join('')} console.log('imported');`);
  expect(project.run('node server.js')).toBe('imported\n');
});

test("the manifest describes each element's attributes and events", async ({ page }) => {
  const { modules } = JSON.parse(project.read(`${DIST}/custom-elements.json`));
  await open(page, scriptOf('index') + scriptOf('sokoban-editor'));
  expect(modules).toHaveLength(GAMES.length + 1);
  for (const { tagName, attributes, events } of modules.flatMap((m) => m.declarations)) {
    const observed = await page.evaluate(
      (tag) => customElements.get(tag).observedAttributes,
      tagName,
    );
    expect(observed).toEqual(expect.arrayContaining(attributes.map(({ name }) => name)));
    expect(attributes).toContainEqual({
      name: 'auto-focus',
      fieldName: 'autoFocus',
      type: { text: 'boolean' },
      description: expect.stringContaining('focus'),
    });
    expect(events).toContainEqual(
      expect.objectContaining({ name: 'gamelets-error', type: { text: 'CustomEvent<GameError>' } }),
    );
  }
});
