import { PHONE, centreOf, expect, test, touchScreen } from './fixtures';
import { GAMES, actionCount, makePageTall, scrollYOf } from './games';

test.use(PHONE);

async function beginByTouch(game) {
  if ((await game.root.getAttribute('data-status')) === 'ready') await game.button('Start').tap();
  else await game.part('display').tap();
  await game.expectStatus('playing');
}

for (const { name, props, key } of GAMES) {
  const direction = key.slice('Arrow'.length);

  test(`${name} lets the page scroll past until it is played`, async ({ page, mount }) => {
    const game = await mount(name, props);
    await makePageTall(page);
    const touch = await touchScreen(page);
    await touch.swipe(await centreOf(game.part('stage')), 0, -90);
    await expect.poll(() => scrollYOf(page)).toBeGreaterThan(0);
    expect(await actionCount(game)).toBe(0);

    await page.waitForTimeout(1000);
    await page.evaluate(() => scrollTo(0, 0));
    await beginByTouch(game);
    await touch.swipe(await centreOf(game.part('stage')), 0, -90);
    await page.waitForTimeout(200);
    expect(await scrollYOf(page)).toBe(0);
  });

  test(`${name} is steered by a swipe`, async ({ page, mount }) => {
    const game = await mount(name, props);
    await beginByTouch(game);
    const [dx, dy] = { Left: [-70, 0], Right: [70, 0], Up: [0, -70] }[direction];
    const { x, y } = await centreOf(game.part('stage'));
    await (await touchScreen(page)).swipe({ x, y: y + 80 }, dx, dy);
    await expect.poll(() => actionCount(game)).toBeGreaterThan(0);
  });

  test(`${name} has on-screen buttons, all of 44 px`, async ({ mount }) => {
    const game = await mount(name, props);
    const small = await game.root
      .locator('button:visible')
      .evaluateAll((buttons) =>
        buttons
          .filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < 44)
          .map((each) => each.dataset.intent),
      );
    expect(small).toEqual([]);
    await beginByTouch(game);
    await game.button(direction).tap();
    const { log } = await game.call('getReplay');
    expect(log.map(([, { type }]) => type)).toEqual(
      { StarWar: ['press', 'release'], Snake: ['turn'] }[name] ?? ['move'],
    );
    await game.expectStatus('playing');
  });
}

for (const reducedMotion of ['reduce', 'no-preference']) {
  test(`the winning tap presses no button of the end screen (${reducedMotion})`, async ({
    page,
    mount,
  }) => {
    await page.emulateMedia({ reducedMotion });
    const game = await mount('SlidingPuzzle', { tiles: [1, 2, 3, 4, 5, 6, 7, 0, 8] });
    await game.root.locator('[data-tile="8"]').tap({ position: { x: 15, y: 80 } });
    await expect(game.part('title')).toBeVisible();
    await game.expectStatus('won');
  });
}
