import { expect, test } from './fixtures';
import { GAMES, actionCount, begin, makePageTall, scrollYOf } from './games';

for (const { name, props, key, winningKeys } of GAMES) {
  test.describe(name, () => {
    test('takes focus only with autoFocus', async ({ mount }) => {
      await expect((await mount(name, props)).root).not.toBeFocused();
      await expect((await mount(name, { ...props, autoFocus: true })).root).toBeFocused();
    });

    test('keeps arrows and Space from scrolling only while it has focus', async ({
      page,
      mount,
    }) => {
      const game = await mount(name, props);
      await makePageTall(page);
      await begin(game);
      const before = await scrollYOf(page);
      await game.press('ArrowDown', 'Space');
      await page.waitForTimeout(300);
      expect(await scrollYOf(page)).toBe(before);

      await game.root.blur();
      const played = await actionCount(game);
      await game.press(key, 'Space');
      await expect.poll(() => scrollYOf(page)).toBeGreaterThan(before);
      expect(await actionCount(game)).toBe(played);
    });

    test('lets Tab leave, and leaves shortcuts and text fields alone', async ({ page, mount }) => {
      const game = await mount(name, props);
      await page.evaluate(() => document.body.append(document.createElement('input')));
      const field = page.locator('body > input');
      await begin(game);
      await game.press(`Control+${key}`, `Meta+${key}`);
      await expect
        .poll(
          async () => {
            await game.press('Tab');
            return field.evaluate((element) => element.matches(':focus'));
          },
          { intervals: [0] },
        )
        .toBe(true);
      await page.keyboard.type('wasd rhq');
      await expect(field).toHaveValue('wasd rhq');
      expect(await actionCount(game)).toBe(0);
    });

    test('takes its keys from `keys`', async ({ mount }) => {
      const game = await mount(name, { ...props, keys: { [key.slice(5).toLowerCase()]: ['j'] } });
      await begin(game);
      await game.press(key);
      expect(await actionCount(game)).toBe(0);
      await game.press('j');
      expect(await actionCount(game)).toBeGreaterThan(0);
      await expect(game.part('keys')).toContainText('j');
    });

    for (const place of ['the page', 'a shadow root', 'a dialog', 'a portal into an iframe']) {
      test(`is independent of its twin, in ${place}`, async ({ page, mount }) => {
        const twin = await mount(name, { ...props, style: { height: 300 } });
        await page.evaluate(
          async ([name, props, place]) => {
            const add = (tag) => document.body.appendChild(document.createElement(tag));
            let parent = add('div');
            if (place === 'a shadow root') {
              parent = parent.attachShadow({ mode: 'open' });
            } else if (place === 'a dialog') {
              parent = add('dialog');
              parent.showModal();
            } else if (place !== 'the page') {
              const frame = Object.assign(add('iframe'), {
                width: 400,
                height: 340,
                srcdoc: '<!doctype html>',
              });
              await new Promise((resolve) => (frame.onload = resolve));
              parent = frame.contentDocument.body;
            }
            const link = parent.appendChild(document.querySelector('link').cloneNode());
            await new Promise((resolve) => (link.onload = resolve));
            const ref = harness.React.createRef();
            const element = harness.React.createElement(harness.gamelets[name], {
              ...props,
              ref,
              style: { height: 300 },
            });
            const root = harness.ReactClient.createRoot(add('div'));
            harness.ReactDOM.flushSync(() =>
              root.render(harness.ReactDOM.createPortal(element, parent)),
            );
            window.placed = ref.current;
            placed.start();
          },
          [name, props, place],
        );
        await page.keyboard.press(key);
        expect(await page.evaluate(() => placed.getReplay().log.length)).toBeGreaterThan(0);
        expect(await actionCount(twin)).toBe(0);
        await expect
          .poll(() =>
            page.evaluate(
              () => placed.element.querySelector('canvas, [data-part=board] svg').clientHeight,
            ),
          )
          .toBeLessThan(300);

        await page.evaluate(() => placed.element.blur());
        expect(await page.evaluate(() => placed.getState().status)).toBe(
          winningKeys ? 'playing' : 'paused',
        );
      });
    }
  });
}

test('on AZERTY the key that says Q steers, and does not quit', async ({ page, mount }) => {
  const game = await mount('Snake', { seed: 1 });
  await begin(game);
  const session = await page.context().newCDPSession(page);
  await session.send('Input.dispatchKeyEvent', { type: 'keyDown', code: 'KeyA', key: 'q' });
  expect((await game.call('getReplay')).log[0][1]).toEqual({ type: 'turn', direction: 'left' });
  expect(await game.events('onQuit')).toEqual([]);
});

test('a game that a closing modal restarts gets the keys', async ({ page, mount }) => {
  const game = await mount('Snake', GAMES[3].props);
  await page.evaluate(() => {
    const dialog = document.body.appendChild(document.createElement('dialog'));
    dialog.innerHTML = '<button>Again</button>';
    dialog.showModal();
    dialog.firstChild.onclick = () => {
      harness.games[0].handle.restart();
      dialog.close();
    };
  });
  await page.getByRole('button', { name: 'Again' }).click();
  await expect(game.root).toBeFocused();
  await game.expectStatus('playing');
});

test('a real-time game that is begun behind an open modal pauses', async ({ page, mount }) => {
  const game = await mount('Snake', GAMES[3].props);
  await page.evaluate(() => {
    document.body.appendChild(document.createElement('dialog')).showModal();
    harness.games[0].handle.start();
  });
  await game.expectStatus('paused');
});

test('Enter presses no button but a main one, with the cards hidden', async ({ mount }) => {
  const hidden = { hideParts: ['overlay'], disableCommands: ['playAgain'] };
  const game = await mount('Sokoban', { ...GAMES[0].props, ...hidden, autoFocus: true });
  await game.press(...GAMES[0].winningKeys);
  await game.expectStatus('won');
  await game.press('Enter');
  expect(await game.root.getAttribute('data-mode')).toBe('play');
});
