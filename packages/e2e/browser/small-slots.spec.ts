import { centreOf, expect, PHONE, test, touchScreen, type Game } from './fixtures';
import { EVERY_GAME, GAMES } from './games';
import { LANGUAGES } from './languages';

const SLOTS = [
  [240, 200],
  [320, 250],
  [300, 300],
  [728, 200],
  [375, 520],
  [667, 330],
];
const TOUCH = { ...PHONE, viewport: { width: 760, height: 900 }, deviceScaleFactor: 1 };

test.use({ contextOptions: { reducedMotion: 'reduce' } });

/** What is wrong in each slot: a squeezed stage, or a control that is small, covered or cut off. */
function faultsOf(game: Game) {
  return game.root.evaluate(async (root, slots) => {
    const faults = [];
    const nextFrame = () => new Promise(requestAnimationFrame);
    const part = (name) => root.querySelector(`[data-part=${name}]`);
    const target = matchMedia('(any-pointer: coarse)').matches ? 44 : 36;
    for (const [width, height] of slots) {
      root.parentElement.style.cssText = `display: grid; width: ${width}px; height: ${height}px`;
      for (let frames = 0; frames < 3; frames++) await nextFrame();
      root.getAnimations({ subtree: true }).forEach((animation) => animation.cancel());
      const fail = (what) => faults.push(`${width}×${height}: ${what}`);
      if (part('frame').offsetHeight !== height) fail('the frame leaves its slot');
      if (part('stage').offsetHeight < 0.7 * height) fail('the stage is under 70%');
      for (const name of ['overlay', 'panel-body', 'display', 'playback', 'notice']) {
        if (part(name)?.scrollWidth > part(name)?.clientWidth + 1) fail(`${name} is too wide`);
      }
      for (const control of root.querySelectorAll('button, select, input[type=range]')) {
        if (!control.checkVisibility({ visibilityProperty: true })) continue;
        if (control.closest('[inert]')) continue;
        const name = control.dataset.intent ?? control.localName;
        // A screen's main button is in view as it opens. Others may need a scroll.
        if (
          control.dataset.look !== 'primary' &&
          control.closest('[data-part=overlay], [data-part=panel-body]')
        ) {
          control.scrollIntoView({ block: 'nearest' });
        }
        const box = control.getBoundingClientRect();
        if (Math.min(box.width, box.height) < target - 0.5) fail(`${name} is too small`);
        if (control.scrollWidth > control.clientWidth + 1) fail(`${name} is too full`);
        for (const y of [box.top + 4, box.bottom - 4]) {
          const hit = document.elementFromPoint(box.left + box.width / 2, y);
          if (!control.contains(hit)) fail(`${name} is covered`);
        }
        part('overlay')?.scrollTo(0, 0);
      }
    }
    return faults;
  }, SLOTS);
}

async function fold(game: Game, width = 320, height = 250) {
  await game.root.evaluate(
    (root, size) => (root.parentElement.style.cssText = size),
    `width: ${width}px; height: ${height}px`,
  );
  await expect(game.root.locator('[data-intent=menu]')).toBeVisible();
}

async function visitScreens(game: Game, { winningKeys }) {
  const check = async (screen) => expect.soft(await faultsOf(game), screen).toEqual([]);
  const intent = (name) => game.root.locator(`[data-intent=${name}]`).last();
  await check('first screen');
  await fold(game);
  await intent('menu').click();
  await expect(game.part('menu')).toBeVisible();
  if (await game.part('menu').locator('[data-intent=options]').count()) {
    await intent('options').click();
    await expect(game.part('choice').or(game.part('moves')).first()).toBeVisible();
    await check('options');
  }
  await game.part('panel').locator('[data-intent=close]').click();
  await game.call('start');
  await game.call('pause');
  await check('paused');
  await game.call('resume');
  await game.root.focus();
  if (winningKeys) await game.press(...winningKeys);
  else await game.call('dispatch', ...Array(4000).fill({ type: 'tick' }));
  await expect(intent('watch')).toBeVisible();
  await check('end');
  await intent('watch').click();
  await expect(game.part('seek')).toBeVisible();
  await game.call('pause');
  await check('replay');
}

for (const [device, options, languages] of [
  ['touch', TOUCH, ['Chinese', 'long']],
  ['mouse', {}, ['English']],
]) {
  test.describe(`by ${device}`, () => {
    test.use(options);
    for (const each of EVERY_GAME) {
      for (const language of languages) {
        test(`every screen of ${each.name} is usable in small slots (${language})`, async ({
          mount,
        }) => {
          await visitScreens(
            await mount(each.name, { ...each.props, messages: LANGUAGES[language] }),
            each,
          );
        });
      }
    }

    test('a game with parts hidden, or a start screen of the host’s, fits too', async ({
      mount,
    }) => {
      const game = await mount('Sokoban', GAMES[0].props);
      for (const hideParts of [['header'], ['footer'], ['pad', 'keys'], ['header', 'footer']]) {
        await game.render({ ...GAMES[0].props, hideParts, startScreen: 'Welcome' });
        expect(await faultsOf(game), String(hideParts)).toEqual([]);
      }
    });

    test('the levels panel fits too', async ({ mount }) => {
      const game = await mount('Sokoban', { messages: LANGUAGES.long });
      await game.root.locator('[data-intent=levels]').click();
      await expect(game.part('chapter').first()).toBeVisible();
      expect(await faultsOf(game)).toEqual([]);
    });

    test('a notice fits too', async ({ mount }) => {
      const game = await mount('Sokoban', { messages: LANGUAGES.long });
      await game.root.locator('[data-intent=hint]').click();
      await expect(game.part('notice')).toBeVisible();
      await expect(game.part('notice')).not.toHaveAttribute('aria-busy', 'true');
      expect(await faultsOf(game)).toEqual([]);
    });
  });
}

test.describe('by touch', () => {
  test.use(TOUCH);

  test('a banner is played by swipes, and undone from its menu', async ({ page, mount }) => {
    const game = await mount('SlidingPuzzle', GAMES[1].props);
    await fold(game, 240, 200);
    await expect(game.part('pad')).toBeHidden();
    await game.root.focus();
    await (await touchScreen(page)).swipe(await centreOf(game.part('board')), 0, -50);
    await expect.poll(async () => (await game.snapshot()).summary.score).toBe(1);
    await game.button('Menu').click();
    await game.part('menu').getByRole('button', { name: 'Undo' }).click();
    expect((await game.snapshot()).summary.score).toBe(0);
    await expect(game.root).toBeFocused();
  });

  test('a host’s start screen that is taller than its slot scrolls to both ends', async ({
    page,
    mount,
  }) => {
    const game = await mount('Snake');
    await page.evaluate(() => {
      const { createElement } = harness.React;
      const startScreen = ({ start }) =>
        createElement(
          'div',
          null,
          createElement('h2', { style: { marginBottom: 200 } }, 'Win a coffee'),
          createElement('button', { onClick: start }, 'Play'),
        );
      harness.games[0].render({ startScreen });
    });
    await fold(game, 240, 200);
    await expect(game.root.getByRole('heading')).toBeInViewport({ ratio: 1 });
    await game.button('Play').tap();
    await game.expectStatus('playing');
  });

  test('the menu pauses a real-time game', async ({ mount }) => {
    const game = await mount('Snake');
    await fold(game);
    await game.button('Start').click();
    await game.button('Menu').click();
    await game.expectStatus('paused');
  });

  test('the bars come back when the slot grows', async ({ mount }) => {
    const game = await mount('Sokoban');
    await fold(game, 240, 300);
    await game.root.evaluate((root) => (root.parentElement.style.height = '800px'));
    await expect(game.part('pad')).toBeVisible();
    await expect(game.button('Menu')).toBeHidden();
  });
});

test.describe('on a phone that lies on its side', () => {
  test.use({ ...PHONE, viewport: { width: 667, height: 331 } });

  for (const { name, props } of EVERY_GAME) {
    test(`${name} fits the window, with the bars beside its stage`, async ({ page, mount }) => {
      const game = await mount(name, props);
      await page.addStyleTag({ content: 'body { margin: 0 }' });
      await expect(game.part('frame')).toBeInViewport({ ratio: 1 });
      await expect.poll(async () => (await game.part('stage').boundingBox()).height).toBe(329);
      for (const button of await game.root.getByRole('button').all()) {
        await expect(button).toBeInViewport({ ratio: 1 });
      }
    });
  }
});
