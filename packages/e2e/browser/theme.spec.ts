import { expect, test } from './fixtures';
import { GAMES } from './games';

const PICTURE = `data:image/svg+xml,${encodeURIComponent('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><path d="M0 0h9v9H0z" fill="#f0f"/></svg>')}`;

function hasColor(game, color) {
  return game.root.locator('canvas').evaluate((canvas, [red, green, blue]) => {
    const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
    copy.drawImage(canvas, 0, 0);
    const { data } = copy.getImageData(0, 0, canvas.width, canvas.height);
    return data.some(
      (value, at) =>
        at % 4 === 0 && value === red && data[at + 1] === green && data[at + 2] === blue,
    );
  }, color);
}

for (const { name } of GAMES) {
  test(`${name} follows the system's theme unless told otherwise`, async ({ page, mount }) => {
    const game = await mount(name);
    const surface = () =>
      game.part('frame').evaluate((frame) => getComputedStyle(frame).backgroundColor);
    const light = await surface();
    await page.emulateMedia({ colorScheme: 'dark' });
    expect(await surface()).not.toBe(light);
    await game.render({ theme: 'light' });
    expect(await surface()).toBe(light);
  });
}

for (const [name, variable, sprite] of [
  ['Snake', '--gamelets-snake-body', 'head'],
  ['StarWar', '--gamelets-star-war-sky', 'ship'],
]) {
  test(`${name} is drawn again when an ancestor changes ${variable}`, async ({ page, mount }) => {
    const game = await mount(name);
    expect(await hasColor(game, [1, 2, 3])).toBe(false);
    await page.evaluate(
      (variable) => document.body.style.setProperty(variable, '#010203'),
      variable,
    );
    await expect.poll(() => hasColor(game, [1, 2, 3])).toBe(true);
  });

  test(`${name} draws a host's sprite`, async ({ mount }) => {
    const game = await mount(name, { sprites: { [sprite]: PICTURE } });
    await expect.poll(() => hasColor(game, [255, 0, 255])).toBe(true);
  });
}

test('classic Snake is white on black, with pure red food', async ({ mount }) => {
  const game = await mount('Snake', { theme: 'classic', food: 'plain' });
  for (const color of [
    [0, 0, 0],
    [255, 255, 255],
    [255, 0, 0],
  ]) {
    await expect.poll(() => hasColor(game, color)).toBe(true);
  }
});
