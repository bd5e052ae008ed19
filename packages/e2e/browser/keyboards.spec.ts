import { expect, test } from './fixtures';
import { EVERY_GAME, GAMES, begin, finish } from './games';

const [SOKOBAN, SLIDING, STAR_WAR, SNAKE] = GAMES;

/** Presses the key in the place `code`, which says `key` on some other layout. */
async function pressAt(page, code, key, modifiers = 0) {
  const session = await page.context().newCDPSession(page);
  for (const type of ['keyDown', 'keyUp']) {
    await session.send('Input.dispatchKeyEvent', { type, code, key, modifiers });
  }
}

const movesOf = async (game) => (await game.snapshot()).summary.score;

test('letter commands work on layouts of any script', async ({ page, mount }) => {
  const game = await mount('Sokoban', { ...SOKOBAN.props, autoFocus: true });
  const undoKeys = [
    ['KeyZ', 'я'],
    ['KeyZ', 'ζ'],
    ['KeyZ', 'ז'],
    ['KeyZ', 'ผ'],
    ['KeyY', 'z'],
    ['KeyZ', 'я', 2],
  ];
  for (const key of undoKeys) {
    await game.press('ArrowRight');
    await pressAt(page, ...key);
    expect(await movesOf(game), String(key)).toBe(0);
  }
  // Dvorak has its own Z, and a semicolon in the place of the US one.
  await game.press('ArrowRight');
  await pressAt(page, 'KeyZ', ';');
  expect(await movesOf(game)).toBe(1);
});

test('on AZERTY the key on show for undo undoes', async ({ page, mount }) => {
  const game = await mount('Sokoban', { ...SOKOBAN.props, autoFocus: true });
  await expect(game.root.locator('[data-intent=undo] kbd')).toHaveText('u');
  await game.press('ArrowRight');
  await pressAt(page, 'KeyU', 'u');
  expect(await movesOf(game)).toBe(0);
});

for (const source of ['the browser', 'a key press']) {
  test(`a command's key that steers is not shown, as told by ${source}`, async ({
    page,
    mount,
  }) => {
    if (source === 'the browser') {
      await page.addInitScript(
        () => (navigator.keyboard.getLayoutMap = async () => new Map([['KeyA', 'q']])),
      );
    }
    const game = await mount('Snake', SNAKE.props);
    await begin(game);
    if (source === 'a key press') await pressAt(page, 'KeyA', 'q');
    await game.press('p');
    await expect(game.button('Quit')).toHaveText('Quit');
  });
}

test('Ctrl+Z and its partners undo and redo, unless the host set those keys', async ({ mount }) => {
  const game = await mount('Sokoban', { ...SOKOBAN.props, autoFocus: true });
  await game.press('ArrowRight');
  const steps = [
    ['Control+z', 0],
    ['Control+y', 1],
    ['Meta+z', 0],
    ['Meta+Shift+z', 1],
    ['Control+z', 0],
    ['Control+Shift+z', 1],
    ['Control+Alt+z', 1],
    ['Control+u', 1],
  ];
  for (const [key, moves] of steps) {
    await game.press(key);
    expect(await movesOf(game), key).toBe(moves);
  }
  await game.render({ ...SOKOBAN.props, keys: { undo: ['x'] } });
  await game.press('Control+z');
  expect(await movesOf(game)).toBe(1);
});

test('a key that comes up unheard under Cmd is let go', async ({ page, mount }) => {
  const game = await mount('StarWar');
  await begin(game);
  await page.keyboard.down('ArrowLeft');
  await game.press('Meta');
  const { log } = await game.call('getReplay');
  expect(log.map(([, { type }]) => type)).toEqual(['press', 'release']);
});

for (const { name, props } of EVERY_GAME) {
  test(`in a Radix dialog, Escape pauses ${name} and then closes the dialog`, async ({
    page,
    mount,
  }) => {
    const game = await mount(name, props, 'guarded dialog');
    await begin(game);
    await game.press('Escape');
    await game.expectStatus('paused');
    await game.press('Escape');
    await expect(page.getByRole('dialog')).toHaveCount(0);
  });
}

test("the game's own onKeyDown can veto an Escape that a dialog has prevented", async ({
  page,
  mount,
}) => {
  const game = await mount('Snake', SNAKE.props, 'guarded dialog');
  await page.evaluate(
    (props) =>
      harness.games[0].render({
        ...props,
        onKeyDown: (event) => event.key === 'Escape' && event.preventDefault(),
      }),
    SNAKE.props,
  );
  await begin(game);
  await game.press('Escape');
  expect(await game.events('onPausedChange')).toEqual([]);
});

test('a paused game leaves Escape to a native dialog', async ({ page }) => {
  await page.goto('/');
  await page.evaluate((props) => {
    const dialog = document.body.appendChild(document.createElement('dialog'));
    dialog.showModal();
    harness.mount('Snake', props, dialog).handle.start();
  }, SNAKE.props);
  await page.keyboard.press('Escape');
  await expect(page.getByText('Paused').first()).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
});

test('full screen keeps the focus, and pauses on the way in and out', async ({ page, mount }) => {
  const game = await mount('StarWar', STAR_WAR.props);
  await begin(game);
  await game.button('Full screen').click();
  await expect(game.button('Full screen')).toHaveAttribute('aria-pressed', 'true');
  await game.expectStatus('paused');
  await game.press('Enter');
  await game.expectStatus('playing');
  await page.evaluate(() => document.exitFullscreen());
  await game.expectStatus('paused');
  await expect(game.root).toBeFocused();
});

for (const place of ['[role=application]', '[data-part=seek]', '[data-part=playback] select']) {
  test(`the viewer answers its keys from ${place}, and submits no form`, async ({
    page,
    mount,
  }) => {
    await page.clock.install();
    const game = await mount('SlidingPuzzle', SLIDING.props, 'form');
    await finish(game, SLIDING);
    await game.root.locator('[data-intent=watch]').click();
    await expect(game.part('seek')).toBeVisible();
    await page.clock.pauseAt(Date.now() + 60_000);
    await page.locator(place).focus();
    await game.press('End');
    for (const [key, position] of [
      ['Home', '0'],
      ['ArrowRight', '1'],
      ['End', '3'],
      ['ArrowLeft', '2'],
    ]) {
      await game.press(key);
      await expect(game.part('seek')).toHaveValue(position);
    }
    for (const status of ['playing', 'paused']) {
      await game.press('Space');
      await game.expectStatus(status);
    }
    await game.part('seek').press('Enter');
    expect(await page.evaluate(() => harness.host.submits)).toBe(0);
    await page.locator(place).press('Escape');
    await expect(game.root).toHaveAttribute('data-mode', 'play');
    await expect(game.root).toBeFocused();
  });
}

// StarWar has no options, and so no fields.
for (const { name, props } of GAMES.filter(({ name }) => name !== 'StarWar')) {
  test(`the fields of ${name} stay out of a form, and focus in an application`, async ({
    page,
    mount,
  }) => {
    const game = await mount(
      name,
      { ...(name === 'Sokoban' && props), allowFiles: name === 'Sokoban' || undefined },
      'form',
    );
    await game.root.focus();
    await game.press('o');
    await game.root.locator('select,textarea').first().waitFor({ state: 'attached' });
    await game.press('Tab');
    await expect(page.getByRole('application').locator(':focus')).toHaveCount(1);
    const joined = await page.evaluate(() =>
      [...document.forms[0].elements]
        .filter(({ type }) => type !== 'button')
        .map(({ type }) => type),
    );
    expect(joined).toEqual(['text', 'submit']);
  });
}

for (const [where, gap] of [
  ['out of view', 3000],
  ['all but out of view', 680],
]) {
  test(`a real-time game that is started ${where} comes into it`, async ({ page, mount }) => {
    const game = await mount('Snake', { ...SNAKE.props, style: { marginTop: gap, height: 500 } });
    await page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => setTimeout(done, 50))),
    );
    await game.call('start');
    await expect(game.root).toBeInViewport({ ratio: 0.9 });
  });
}
