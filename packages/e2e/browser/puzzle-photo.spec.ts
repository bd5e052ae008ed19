import { centreOf, expect, test } from './fixtures';
import { colorAt } from './screen-color';

const PROPS = { tiles: [0, 1, 2, 4, 5, 3, 7, 8, 6], allowFiles: true, storageKey: 'kept' };
const GREEN_PICTURE = {
  name: 'green.svg',
  mimeType: 'image/svg+xml',
  buffer: Buffer.from(
    '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><path d="M0 0h9v9H0z" fill="#0f0"/></svg>',
  ),
};
const NO_PICTURE = { name: 'me.heic', mimeType: 'image/heic', buffer: Buffer.from('not pixels') };

const photoOf = (game) => game.root.locator('image[href^="blob:"]');
const colorOfTile = async (game, tile) =>
  colorAt(game.page, await centreOf(game.root.locator(`[data-tile="${tile}"]`)));
const storedPhoto = (page) =>
  page.evaluate(
    () => JSON.parse(localStorage.kept ?? '{}').games?.['sliding-puzzle'].values?.photo,
  );

async function pick(game, file) {
  await game.button('Options').click();
  const chooser = game.page.waitForEvent('filechooser');
  await game.button('Use your own photo').click();
  await (await chooser).setFiles(file);
}

/** White in its top third, clear in its middle third, and translucent noise below for its bulk. */
async function transparentPng(page) {
  const base64 = await page.evaluate(() => {
    const pixels = new ImageData(1200, 1200);
    const words = new Uint32Array(pixels.data.buffer).fill(0xffffffff, 0, 1200 * 400);
    for (let at = 1200 * 830, noise = 1; at < words.length; at++) {
      words[at] = noise = (Math.imul(noise, 1664525) + 1013904223) >>> 0;
    }
    const canvas = Object.assign(document.createElement('canvas'), { width: 1200, height: 1200 });
    canvas.getContext('2d').putImageData(pixels, 0, 0);
    return canvas.toDataURL().split(',')[1];
  });
  return { name: 'logo.png', mimeType: 'image/png', buffer: Buffer.from(base64, 'base64') };
}

for (const writesWebp of [true, false]) {
  const browser = writesWebp ? '' : ', in a browser that writes no WebP';
  test(`a large transparent PNG looks as before after a reload${browser}`, async ({
    page,
    mount,
  }) => {
    const game = await mount('SlidingPuzzle', PROPS);
    if (!writesWebp) {
      await page.evaluate(() => {
        const { toBlob } = HTMLCanvasElement.prototype;
        HTMLCanvasElement.prototype.toBlob = function (done, type, quality) {
          toBlob.call(this, done, type.replace('webp', 'png'), quality);
        };
      });
    }
    const file = await transparentPng(page);
    expect(file.buffer.length).toBeGreaterThan(1_400_000);
    await pick(game, file);
    await expect.poll(() => colorOfTile(game, 2)).toEqual([255, 255, 255]);
    const behind = await colorOfTile(game, 5);
    expect(behind).not.toEqual([255, 255, 255]);
    await expect.poll(() => storedPhoto(page)).toBeTruthy();

    await page.reload();
    const again = await mount('SlidingPuzzle', PROPS);
    await expect(photoOf(again)).toBeAttached();
    await expect.poll(() => colorOfTile(again, 2)).toEqual([255, 255, 255]);
    expect(await colorOfTile(again, 5)).toEqual(behind);
  });
}

test('a file that is no picture gives a notice, and the built-in picture stays', async ({
  mount,
}) => {
  const game = await mount('SlidingPuzzle', { ...PROPS, storageKey: undefined });
  const before = await colorOfTile(game, 5);
  await pick(game, NO_PICTURE);
  await expect(game.part('notice')).toContainText('This file can’t be shown');
  expect(await colorOfTile(game, 5)).toEqual(before);
  expect(await game.events('onError')).toMatchObject([{ code: 'load-failed' }]);

  await pick(game, GREEN_PICTURE);
  await expect.poll(() => colorOfTile(game, 5)).toEqual([0, 255, 0]);
  await expect(game.part('notice')).toHaveCount(0);
});

test('an earlier photo stays too, on screen and in the store', async ({ page, mount }) => {
  const game = await mount('SlidingPuzzle', PROPS);
  await pick(game, GREEN_PICTURE);
  await expect.poll(() => storedPhoto(page)).toBeTruthy();
  await pick(game, NO_PICTURE);
  await expect(game.part('notice')).toContainText('This file can’t be shown');
  expect(await colorOfTile(game, 5)).toEqual([0, 255, 0]);
  expect(await storedPhoto(page)).toMatchObject({ type: 'image/svg+xml' });
});

test("a photo gives way to the host's next image, and to Remove", async ({ mount }) => {
  const image = (width) =>
    `data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="9"/>`;
  const game = await mount('SlidingPuzzle', { ...PROPS, image: image(9) });
  await pick(game, GREEN_PICTURE);
  await expect(photoOf(game)).toBeAttached();
  await game.render({ ...PROPS, image: image(10) });
  await expect(photoOf(game)).toHaveCount(0);

  await pick(game, GREEN_PICTURE);
  await game.button('Options').click();
  await game.button('Remove your photo').click();
  await expect(game.root.locator('image')).toHaveAttribute('href', image(10));
});
