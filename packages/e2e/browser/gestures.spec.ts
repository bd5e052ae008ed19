import { PHONE, centreOf, expect, test, touchScreen } from './fixtures';
import { EVERY_GAME, GAMES, actionCount, begin, makePageTall, scrollYOf } from './games';

const ROOM = '#######\n#.    #\n#     #\n#  @$ #\n#     #\n#     #\n#######';
const TILES = [1, 0, 3, 4, 2, 6, 7, 5, 8];
const STEPS = { ArrowLeft: [-200, 0], ArrowRight: [200, 0], ArrowUp: [-200, 0] };

const directionsOf = async (game) =>
  (await game.call('getReplay')).log.flatMap(([, ...actions]) => actions.map((a) => a.direction));
const tile = (game, number) => game.root.locator(`[data-tile="${number}"]`);
const slideOf = (page) => page.evaluate(() => harness.host.carousel.selectedScrollSnap());

async function flick(page, { x, y }, dx, dy) {
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + dx, y + dy);
  await page.mouse.up();
}

test.describe('by touch', () => {
  test.use(PHONE);

  for (const [name, props, pieceOf] of [
    ['Sokoban', { level: ROOM }, (game) => game.part('player')],
    ['SlidingPuzzle', { tiles: TILES }, (game) => tile(game, 2)],
  ]) {
    test(`a first swipe up on a piece of ${name} plays`, async ({ page, mount }) => {
      const game = await mount(name, props);
      await makePageTall(page);
      await (await touchScreen(page)).swipe(await centreOf(pieceOf(game)), 0, -90);
      await expect.poll(() => directionsOf(game)).toEqual(['up']);
      expect(await scrollYOf(page)).toBe(0);
    });
  }

  test('a flick that starts on a box walks', async ({ page, mount }) => {
    const game = await mount('Sokoban', { level: ROOM, autoFocus: true });
    await (await touchScreen(page)).swipe(await centreOf(game.part('box')), 0, -90);
    await expect.poll(() => directionsOf(game)).toEqual(['up']);
  });

  for (const resting of [0, 1]) {
    test(`a resting finger (number ${resting + 1}) leaves a swipe a swipe`, async ({
      page,
      mount,
    }) => {
      const game = await mount('Sokoban', { level: ROOM, autoFocus: true });
      const { x, y } = await centreOf(game.part('player'));
      const fingers = (dy) => [{ x, y: y + dy }].toSpliced(resting, 0, { x: x - 70, y: y + 70 });
      const touch = await touchScreen(page);
      await touch.down(fingers(0)[0]);
      await touch.down(...fingers(0));
      for (const dy of [-20, -40, -60]) await touch.move(...fingers(dy));
      await touch.up();
      await page.waitForLoadState('networkidle');
      expect(await directionsOf(game)).toEqual(['up']);
    });
  }

  for (const { name, props, key } of EVERY_GAME) {
    test(`a swipe on ${name} turns no carousel`, async ({ page, mount }) => {
      const game = await mount(name, props, 'carousel');
      await begin(game);
      const heard = await page.evaluateHandle(() => {
        const types = [];
        for (const type of ['touchstart', 'touchmove', 'touchend', 'pointermove', 'pointerup'])
          document.addEventListener(type, () => types.push(type));
        return types;
      });
      const touch = await touchScreen(page);
      const [dx, dy] = STEPS[key];
      await touch.swipe(await centreOf(game.part('stage')), dx * 0.8, dy);
      await expect.poll(() => actionCount(game)).toBeGreaterThan(0);
      expect([await slideOf(page), await heard.jsonValue()]).toEqual([1, []]);

      await touch.swipe(await centreOf(page.getByText('Slide 2')), -180, 0);
      await expect.poll(() => slideOf(page)).toBe(2);
    });
  }

  test('a large level can be seen whole, and zoomed into again', async ({ mount }) => {
    const row = (inside) => `#${inside.padEnd(38)}#`;
    const level = ['#'.repeat(40), row('@$.'), ...Array(30).fill(row('')), '#'.repeat(40)];
    const game = await mount('Sokoban', { level: level.join('\n') });
    const board = game.part('field').locator('> svg');
    for (const isWhole of [true, false]) {
      await game.button('See the whole level').tap();
      await expect
        .poll(async () => (await board.getAttribute('viewBox')) === '0 0 1600 1320')
        .toBe(isWhole);
    }
    expect(await actionCount(game)).toBe(0);
    await game.render({ level: ROOM });
    await expect(game.button('See the whole level')).toHaveCount(0);
  });
});

test('a mouse drag plays, and turns no carousel', async ({ page, mount }) => {
  const game = await mount('Sokoban', { level: ROOM }, 'carousel');
  await flick(page, await centreOf(game.part('player')), -500, 0);
  expect([await directionsOf(game), await slideOf(page)]).toEqual([['left'], 1]);
});

test('a mouse that is off the board by its first move has still swiped', async ({
  page,
  mount,
}) => {
  const game = await mount('Snake', { ...GAMES[3].props, style: { width: 300, height: 400 } });
  await begin(game);
  await flick(page, await centreOf(game.part('stage')), 600, 0);
  expect(await directionsOf(game)).toEqual(['right']);
});

for (const css of [
  'transform: scale(0.6, 0.8)',
  'rotate: 90deg',
  'transform: rotate(200deg)',
  'scale: -1 1',
  'zoom: 1.3',
  'zoom: 0.7; rotate: -90deg',
  'transform: perspective(700px) rotateX(35deg)',
]) {
  test(`points and directions are right under ${css}`, async ({ page, mount }) => {
    const game = await mount('SlidingPuzzle', { tiles: TILES });
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await page.addStyleTag({ content: `main { width: 400px; margin: 40px 200px; ${css} }` });
    const [from, to] = [await centreOf(tile(game, 4)), await centreOf(tile(game, 6))];
    await flick(page, from, to.x - from.x, to.y - from.y);
    for (const number of [7, 8]) {
      const { x, y } = await centreOf(tile(game, number));
      await page.mouse.click(x, y);
    }
    expect(await directionsOf(game)).toEqual(['right', 'up', 'up', 'left', 'left']);
  });
}
