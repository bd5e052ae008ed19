// The server store of docs/saving.md: both halves of its own code, over a connection that is slow.
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { text as readText } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { transformSync } from 'esbuild';
import { Game, expect, test as base } from './fixtures';
import { GAMES, actionCount, begin, finish } from './games';

const DELAY_MS = 150;
const MANUAL = readFileSync(new URL('../../../docs/saving.md', import.meta.url), 'utf8');

/** An expression for the function of that name in the manual. */
function fromManual(name: string) {
  const blocks = [...MANUAL.matchAll(/^```tsx?\n(.*?)^```/gms)].map(([, code]) => code);
  const source = blocks.find((code) => code.includes(`function ${name}(`));
  const { code } = transformSync(source, { loader: 'tsx', format: 'cjs' });
  return `((module, require) => { ${code}; return module.exports.${name} })({}, () => ({}))`;
}

/** A site with the manual's handler at /saves, and the harness everywhere else. */
const test = base.extend<{ site: { origin: string; answers: string[] } }>({
  site: async ({ baseURL }, provide, { parallelIndex }) => {
    const handleSaves = (0, eval)(fromManual('handleSaves'));
    const port = Number(new URL(baseURL).port) + 50 + parallelIndex;
    const site = { origin: `http://127.0.0.1:${port}`, answers: [] };
    const server = createServer(async (request, response) => {
      const { url, method, headers } = request;
      let answer: Response;
      if (url.startsWith('/saves')) {
        const body = (await readText(request)) || undefined;
        const user = /user=(\w+)/.exec(headers.cookie)?.[1];
        await sleep(DELAY_MS);
        answer = await handleSaves(new Request(site.origin + url, { method, body }), user);
        site.answers.push(`${method} ${answer.status}`);
      } else answer = await fetch(baseURL + url);
      response.writeHead(answer.status, {
        'Content-Type': answer.headers.get('Content-Type') ?? '',
      });
      response.end(await answer.text());
    });
    await new Promise((resolve) => server.listen(port, '127.0.0.1', resolve));
    await provide(site);
    server.closeAllConnections();
    await new Promise((resolve) => server.close(resolve));
  },
});

/** Sets the cookie, and mounts the page's one game or renders it again. */
async function logIn(page, user: string, { name, props }) {
  await page.evaluate(`window.serverStorage = ${fromManual('serverStorage')}; 0`);
  await page.evaluate(
    ([user, name, props]) => {
      document.cookie = `user=${user}`;
      const kept = { ...props, storageKey: 'games', storage: serverStorage(user) };
      if (harness.games[0]) harness.games[0].render(kept);
      else harness.mount(name, kept);
    },
    [user, name, props],
  );
  const game = new Game(page, 0);
  await expect(game.root).not.toHaveAttribute('data-status', 'loading');
  return game;
}

async function visit(context, { origin }, recipe) {
  const page = await context.newPage();
  await page.goto(origin);
  return logIn(page, 'ann', recipe);
}

for (const recipe of GAMES) {
  test(`${recipe.name} is on the server after its page closes in mid-game`, async ({
    context,
    site,
  }) => {
    const first = await visit(context, site, recipe);
    await begin(first);
    await first.page.waitForTimeout(600);
    const before = site.answers.length;
    await first.press(recipe.key);
    const { log, ticks } = await first.call('getReplay');
    await first.page.close();
    await expect.poll(() => site.answers.slice(before)).toContain('PUT 204');

    const second = await visit(context, site, recipe);
    await second.expectStatus('paused');
    const found = await second.call('getReplay');
    expect([found.log, log.length > 0]).toEqual([log, true]);
    expect(found.ticks).toBeGreaterThanOrEqual(ticks);
    expect(await second.events('onError')).toEqual([]);
  });
}

test('a win that is on its way as the cookie changes is refused, and waits for its owner', async ({
  context,
  site,
}) => {
  const [recipe] = GAMES;
  const game = await visit(context, site, recipe);
  await finish(game, recipe);
  await expect.poll(() => site.answers).toContain('PUT 204');
  await game.page.evaluate(() => (document.cookie = 'user=bob'));
  await game.press('Enter', recipe.key);
  await logIn(game.page, 'bob', recipe);
  await expect.poll(() => site.answers).toContain('GET 403');
  expect([(await game.snapshot()).best, await actionCount(game)]).toEqual([undefined, 0]);
  await expect(game.part('notice')).toHaveCount(0);

  await logIn(game.page, 'ann', recipe);
  expect([(await game.snapshot()).best, await actionCount(game)]).toEqual([3, 1]);
});
