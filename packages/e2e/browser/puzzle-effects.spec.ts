import { engage, expect, test } from './fixtures';

const LEVEL = '######\n#*   #\n#@ $.#\n######';
const TILES = [1, 2, 3, 4, 5, 6, 0, 7, 8];

test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    const { animate } = Element.prototype;
    window.effects = [];
    Element.prototype.animate = function (keyframes, timing) {
      const { part } = this.closest('[data-part]').dataset;
      effects.push({ part, moves: Object.keys(keyframes).some((name) => name !== 'opacity') });
      return animate.call(this, keyframes, timing);
    };
  }),
);

/** Mounts a puzzle, and returns what gives the effects of one key. */
async function start(page, mount, name, props) {
  const game = await mount(name, props);
  await engage(game);
  // The options come in one file with the effects.
  await game.button('Options').click();
  await game.button('Close').click();
  await game.root.focus();
  return async (key) => {
    await game.press(key);
    await page.evaluate(() => new Promise(requestAnimationFrame));
    return page.evaluate(() => effects.splice(0));
  };
}

const partsOf = (effects) => [...new Set(effects.map(({ part }) => part))];

async function expectRest(page) {
  await expect(page.locator('[data-part=effects] *')).toHaveCount(0);
  await expect.poll(() => page.evaluate(() => document.getAnimations().length)).toBe(0);
}

test('Sokoban answers a bump, a step and a win, and comes to rest', async ({ page, mount }) => {
  const press = await start(page, mount, 'Sokoban', { level: LEVEL });
  expect(partsOf(await press('ArrowUp'))).toEqual(['player', 'box']);
  expect(partsOf(await press('ArrowRight'))).toEqual(['player']);
  const win = await press('ArrowRight');
  expect(partsOf(win)).toEqual(['player', 'effects', 'box']);
  expect(win.filter(({ part }) => part === 'box')).toHaveLength(2);
  await expectRest(page);
});

test('a tile clicks only when it comes home, and a blocked move nudges', async ({
  page,
  mount,
}) => {
  const press = await start(page, mount, 'SlidingPuzzle', { tiles: TILES });
  expect(partsOf(await press('ArrowRight'))).toEqual(['board']);
  expect(partsOf(await press('ArrowLeft'))).toEqual(['tile', 'effects']);
  expect(await press('ArrowRight')).toEqual([]);
  await expectRest(page);
});

for (const [name, props, keys] of [
  ['Sokoban', { level: LEVEL }, ['ArrowUp', 'ArrowRight', 'ArrowRight']],
  ['SlidingPuzzle', { tiles: TILES }, ['ArrowRight', 'ArrowLeft', 'ArrowLeft']],
]) {
  test(`under reduced motion ${name} lights up, and nothing moves`, async ({ page, mount }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    const press = await start(page, mount, name, props);
    const effects = [];
    for (const key of keys) effects.push(...(await press(key)));
    expect(partsOf(effects)).toEqual(['effects']);
    expect(effects.filter(({ moves }) => moves)).toEqual([]);
  });

  test(`classic ${name} answers only a blocked move`, async ({ page, mount }) => {
    const press = await start(page, mount, name, { ...props, theme: 'classic' });
    const [blocked, ...moves] = keys;
    expect(await press(blocked)).not.toEqual([]);
    for (const key of moves) expect(await press(key)).toEqual([]);
  });
}

test('a box is drawn on its square after pushes and undo', async ({ mount }) => {
  const game = await mount('Sokoban', { level: '#######\n#@$  .#\n#######', autoFocus: true });
  const columnOfBox = async () => {
    const [box, floor] = [
      await game.part('box').boundingBox(),
      await game.part('floor').boundingBox(),
    ];
    return Math.floor(((box.x + box.width / 2 - floor.x) / floor.width) * 5) + 1;
  };
  await game.press('ArrowRight', 'ArrowRight');
  await expect.poll(columnOfBox).toBe(4);
  await game.press('z', 'z');
  await expect.poll(columnOfBox).toBe(2);
});

test('of a great many boxes, all in view are drawn, and few are elements of their own', async ({
  mount,
}) => {
  const [wall, floor] = ['#'.repeat(24), `#${' '.repeat(22)}#`];
  const rows = Array(10)
    .fill([`#${' $.*'.repeat(5)}  #`, floor])
    .flat();
  const level = [wall, `#@$${' '.repeat(18)}.$#`, `#.${' '.repeat(21)}#`, ...rows, wall].join('\n');
  const game = await mount('Sokoban', { level, autoFocus: true });
  /** The kind of box that is drawn on each square, as a level's text has it. */
  const drawnBoxes = () =>
    game.part('box').evaluateAll((boxes) =>
      boxes
        .flatMap(({ dataset, firstChild }) => {
          const mark = dataset.onGoal ? '*' : dataset.stuck ? 'x' : '$';
          const corners = [...firstChild.getAttribute('d').matchAll(/M(\d+) (\d+)/g)];
          return corners.map(([, x, y]) => `${dataset.cell ?? (y / 40) * 24 + x / 40}${mark}`);
        })
        .sort(),
    );
  await game.press(...Array(8).fill('ArrowRight'), 'ArrowDown', 'ArrowDown', 'ArrowDown');
  const { boxes, squares, pushes } = (await game.snapshot()).state;
  const inCorner = 24 + 22;
  const markOf = (cell) => (squares[cell] === 'goal' ? '*' : cell === inCorner ? 'x' : '$');
  expect([boxes.length, pushes]).toEqual([102, 8]);
  expect(await drawnBoxes()).toEqual(boxes.map((cell) => cell + markOf(cell)).sort());
  await expect.poll(() => game.part('box').count()).toBeLessThan(60);
});
