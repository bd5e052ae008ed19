import { GAMES } from '../browser/games';
import { expect, test } from './webkit';

const SLOT = { width: 300, height: 300 };
const ROOM = '#####\n#.  #\n# $ #\n#  @#\n#####';
/** Steps of page zoom, and a parent's CSS. */
const ZOOMS = [
  ['page zoom of 58%', -3, ''],
  ['page zoom of 120%', 1, ''],
  ['page zoom of 207%', 4, ''],
  ['CSS zoom of 70%', 0, 'zoom: 0.7'],
  ['CSS zoom of 150%, and page zoom', 1, 'zoom: 1.5'],
];

/** The square that the middle of an element is drawn in, on a board of `side` squares a side. */
function squareOf(webKit, selector: string, ground: string, side: number) {
  return webKit.evaluate(
    (selector, ground, side) => {
      const [piece, board] = [selector, ground].map((each) =>
        document.querySelector(each).getBoundingClientRect(),
      );
      const along = (start, size) =>
        ((piece[start] + piece[size] / 2 - board[start]) / board.width) * side - 0.5;
      return [along('x', 'width'), along('y', 'height')].map((at) => Math.round(at * 5) / 5 + 0);
    },
    selector,
    ground,
    side,
  );
}

/** Clicks a square by where the board is on screen. WebKit's rectangles leave both zooms out. */
async function clickSquare(webKit, [column, row], ground: string, side: number) {
  const point = await webKit.evaluate(
    (ground, across, down) => {
      const { x, y, width } = document.querySelector(ground).getBoundingClientRect();
      const zoom = (outerWidth / innerWidth) * (document.querySelector('main').style.zoom || 1);
      return { x: (x + across * width) * zoom, y: (y + down * width) * zoom };
    },
    ground,
    (column + 0.5) / side,
    (row + 0.5) / side,
  );
  await webKit.clickAt(point);
}

test.afterEach(({ webKit }) => webKit.zoom(0));

for (const [name, steps, css] of ZOOMS) {
  test(`pieces are drawn and clicked on their squares under ${name}`, async ({ webKit }) => {
    await webKit.zoom(steps);
    await webKit.evaluate((css) => (document.querySelector('main').style.cssText = css), css);

    await webKit.mount('SlidingPuzzle', { ...GAMES[1].props, style: SLOT });
    const tray = ['[data-part=tray]', 3];
    await expect.poll(() => squareOf(webKit, '[data-tile="8"] rect', ...tray)).toEqual([2, 2]);
    await clickSquare(webKit, [2, 1], ...tray);
    await expect.poll(() => squareOf(webKit, '[data-tile="6"] rect', ...tray)).toEqual([1, 1]);

    await webKit.mount('Sokoban', { level: ROOM, style: SLOT });
    const walls = ['[data-part=wall]', 5];
    await expect.poll(() => squareOf(webKit, '[data-part=box]', ...walls)).toEqual([2, 2]);
    await clickSquare(webKit, [3, 1], ...walls);
    await expect.poll(() => squareOf(webKit, '[data-part=player]', ...walls)).toEqual([3, 1]);
  });
}

test('a canvas has a pixel for each of the screen’s, as the page is zoomed', async ({ webKit }) => {
  await webKit.mount('StarWar', { style: SLOT });
  await webKit.zoom(4);
  const density = () => {
    const canvas = document.querySelector('canvas');
    return canvas.width / canvas.getBoundingClientRect().width;
  };
  await expect.poll(() => webKit.evaluate(density)).toBeCloseTo(1.2 ** 4, 1);
});

test('a click finds its tile under a parent that is turned and scaled', async ({ webKit }) => {
  await webKit.evaluate(() => {
    document.querySelector('main').style.cssText =
      'width: 300px; transform: rotate(90deg) scale(0.8)';
  });
  await webKit.mount('SlidingPuzzle', { ...GAMES[1].props, style: SLOT });
  for (const tile of [4, 7, 8]) await webKit.click(`[data-tile="${tile}"]`);
  await expect.poll(() => webKit.status()).toBe('won');
});
