import { expect, PHONE, test } from './fixtures';
import { GAMES } from './games';

const PARENTS = [
  'width: 240px',
  'width: 375px; display: flex',
  'width: 700px; display: flex; flex-direction: column; height: 420px',
  'width: 300px; display: grid; grid-template-columns: 1fr',
  'width: 600px; display: grid; place-items: center; height: 380px',
  'width: 900px; height: 400px',
  'width: 100%',
];

/** The rules of a reset like Tailwind's, and of a page that styles its bare elements. */
const HOST_STYLES = `
  *, ::before, ::after { box-sizing: border-box; margin: 0; padding: 0; border: 0 solid }
  svg, canvas { display: block; vertical-align: middle; max-width: 100% }
  button, select { font: inherit; color: inherit; background: transparent; border-radius: 0 }
  b { font-weight: bolder } kbd { font-family: monospace; font-size: 1em }
  main { color: red; font: italic 30px/2 serif; text-align: right }`;

function strayParts(game) {
  return game.root.evaluate((root) => {
    const frame = root.getBoundingClientRect();
    return [
      ...root.querySelectorAll('button, canvas, [data-part=stat], [data-part=card], svg[role=img]'),
    ]
      .filter((part) => {
        const { left, right, top, bottom, width } = part.getBoundingClientRect();
        return (
          width > 0 &&
          (left < frame.left || right > frame.right || top < frame.top || bottom > frame.bottom)
        );
      })
      .map((part) => part.outerHTML.slice(0, 120));
  });
}

for (const { name } of GAMES) {
  test(`${name} fits its parent and the window`, async ({ page, mount }) => {
    const game = await mount(name);
    const parent = game.root.locator('..');
    for (const style of PARENTS) {
      await test.step(style, async () => {
        await parent.evaluate((element, style) => (element.style.cssText = style), style);
        const [outer, inner] = [await parent.boundingBox(), await game.part('frame').boundingBox()];
        expect(inner.width).toBe(outer.width);
        expect(inner.height).toBeLessThanOrEqual(
          Math.min(outer.height, page.viewportSize().height),
        );
        expect((await game.part('stage').boundingBox()).height).toBeGreaterThan(200);
        await expect.poll(() => strayParts(game)).toEqual([]);
      });
    }
    await parent.evaluate((element) => (element.style.cssText = 'display: inline-block'));
    expect((await game.root.boundingBox()).width).toBeGreaterThan(400);
  });

  test(`${name} takes a height that it is given`, async ({ mount }) => {
    const game = await mount(name);
    for (const height of [360, 1000]) {
      await game.render({ style: { height } });
      expect((await game.part('frame').boundingBox()).height).toBe(height);
    }
  });

  test(`${name} looks the same under a host's reset`, async ({ page, mount }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await page.goto('/');
    await page.addStyleTag({ content: 'body { margin: 0 }' });
    const game = await mount(name, { seed: name === 'Sokoban' ? undefined : 1 });
    const before = await game.root.screenshot();
    await page.addStyleTag({ content: HOST_STYLES });
    expect((await game.root.screenshot()).equals(before)).toBe(true);
  });

  test(`${name} goes full screen and back`, async ({ page, mount }) => {
    const game = await mount(name, { style: { width: 400, height: 400 } });
    await game.button('Full screen').click();
    await expect(game.button('Full screen')).toHaveAttribute('aria-pressed', 'true');
    expect(await game.part('frame').boundingBox()).toEqual({
      x: 0,
      y: 0,
      ...(await page.evaluate(() => ({ width: innerWidth, height: innerHeight }))),
    });
    await game.button('Full screen').click();
    await expect(game.button('Full screen')).toHaveAttribute('aria-pressed', 'false');
  });
}

test('every rule of the stylesheet is scoped to a game', async ({ page }) => {
  await page.goto('/');
  const selectors = await page.evaluate(() => {
    const withoutArguments = (selector) =>
      selector.includes('(') ? withoutArguments(selector.replace(/\([^()]*\)/g, '')) : selector;
    const collect = (rules) =>
      [...rules].flatMap(
        (rule) =>
          (rule.selectorText && withoutArguments(rule.selectorText).split(',')) ??
          collect(rule.cssRules ?? []),
      );
    return collect(document.styleSheets[0].cssRules);
  });
  expect(selectors.length).toBeGreaterThan(50);
  expect(selectors.filter((selector) => !/^\s*\.gamelets\b/.test(selector))).toEqual([]);
});

for (const deviceScaleFactor of [1, 1.5, 3]) {
  test.describe(`at a pixel ratio of ${deviceScaleFactor}`, () => {
    test.use({ deviceScaleFactor });
    test('a canvas has a pixel for each of the screen', async ({ mount }) => {
      for (const name of ['Snake', 'StarWar']) {
        const canvas = (await mount(name)).root.locator('canvas');
        await expect
          .poll(() => canvas.evaluate((each) => each.width / each.getBoundingClientRect().width))
          .toBeCloseTo(deviceScaleFactor, 2);
        expect((await canvas.boundingBox()).width).toBeGreaterThan(350);
      }
    });
  });
}

test.describe('on a phone', () => {
  test.use(PHONE);
  test('with no header, the footer and the pad stay under the board', async ({ mount }) => {
    const game = await mount('Sokoban', { hideParts: ['header'] });
    const [stage, footer] = await Promise.all(
      ['stage', 'footer'].map((part) => game.part(part).boundingBox()),
    );
    expect(footer.y).toBeGreaterThanOrEqual(stage.y + stage.height - 1);
  });
});
