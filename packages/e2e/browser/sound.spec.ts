import { expect, test } from './fixtures';

const CORRIDOR = '########\n#@ $  .#\n########';

/** A silent WAV file, which a test knows by its length. */
function wav(ms) {
  const bytes = ms * 8;
  const file = Buffer.alloc(44 + bytes, 128);
  file.write('RIFF....WAVEfmt ');
  [16, 0x10001, 8000, 8000, 0x80001].forEach((word, at) => file.writeUInt32LE(word, 16 + 4 * at));
  file.write('data', 36);
  file.writeUInt32LE(36 + bytes, 4);
  file.writeUInt32LE(bytes, 40);
  return file;
}

test.beforeEach(async ({ page }) => {
  await page.route(/\/(\d+)\.wav/, (route) =>
    route.fulfill({ body: wav(Number(/(\d+)\.wav/.exec(route.request().url())[1])) }),
  );
  await page.addInitScript(() => {
    Object.assign(window, { notes: [], recordings: [], contexts: [], wakes: [], decoded: 0 });
    const spy = ({ prototype }, name, note) => {
      const original = prototype[name];
      prototype[name] = function (...args) {
        const result = original.apply(this, args);
        note(this, result);
        return result;
      };
    };
    spy(OscillatorNode, 'start', (node) => notes.push(node.detune.value / 100));
    spy(AudioBufferSourceNode, 'start', ({ buffer: { duration } }) => {
      // The synthesiser's noise is a second long.
      if (duration < 1) recordings.push(Math.round(duration * 1000));
    });
    spy(BaseAudioContext, 'decodeAudioData', (_, done) =>
      done.then(
        () => window.decoded++,
        () => {},
      ),
    );
    spy(AudioContext, 'resume', () => wakes.push(window.event?.type));
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        contexts.push(this);
        wakes.push(window.event?.type);
      }
    };
  });
});

const take = (page, name) => page.evaluate((name) => window[name].splice(0), name);
const expectDecoded = (page, count) => expect.poll(() => page.evaluate(() => decoded)).toBe(count);

test("a host's sounds replace and silence the built-in ones, under a strict CSP", async ({
  page,
  mount,
}) => {
  await page.goto('/?csp');
  const sounds = { step: false, push: '/20.wav', blocked: '/30.wav', won: '/40.wav' };
  const game = await mount('Sokoban', { level: CORRIDOR, sound: true, sounds, autoFocus: true });
  await expectDecoded(page, 3);
  await game.press('ArrowUp', 'ArrowRight', 'z', ...Array(4).fill('ArrowRight'));
  expect(await take(page, 'recordings')).toEqual([30, 20, 20, 20, 40]);
  expect(await take(page, 'notes')).toEqual([]);
});

test("a host's own game takes sounds too", async ({ page, mount }) => {
  const game = await mount('OwnGame', { sound: true, sounds: { won: '/40.wav' }, autoFocus: true });
  await expectDecoded(page, 1);
  await game.press('ArrowUp', 'ArrowUp', 'ArrowLeft', 'ArrowLeft');
  expect(await take(page, 'recordings')).toEqual([40]);
});

test.describe(() => {
  test.use({ allowedNoise: /404/ });

  test('a sound that fails is reported once, and the built-in one plays', async ({
    page,
    mount,
  }) => {
    const sounds = { step: '/missing.mp3', push: '/app.css' };
    const game = await mount('Sokoban', { level: CORRIDOR, sound: true, sounds });
    await expect.poll(() => game.events('onError')).toHaveLength(2);
    await game.button('Sound').click();
    await game.button('Sound').click();
    // Audio opens in the click, but its code comes later: bump into the wall until that is heard.
    await expect(async () => {
      await game.press('ArrowUp');
      expect(await take(page, 'notes')).not.toEqual([]);
    }).toPass();
    await game.press('ArrowRight');
    expect(await take(page, 'notes')).not.toEqual([]);
    await game.press('ArrowRight', 'ArrowRight', 'ArrowRight');
    await game.expectStatus('won');
    expect((await game.events('onError')).map((e) => `${e.code}: ${e.message}`).sort()).toEqual([
      'load-failed: The push sound failed to load: /app.css',
      'load-failed: The step sound failed to load: /missing.mp3',
    ]);
  });
});

test('audio opens inside the click on Sound, before its code arrives', async ({ page, mount }) => {
  await page.route(/play-sounds/, () => {});
  const game = await mount('Snake');
  await game.button('Sound').click();
  expect((await take(page, 'wakes'))[0]).toBe('click');
});

test('after an interruption, any gesture on the page resumes audio', async ({ page, mount }) => {
  const game = await mount('Snake', { sounds: { eat: '/20.wav' } });
  await game.button('Sound').click();
  await expectDecoded(page, 1);
  await page.evaluate(() => contexts[0].suspend());
  await take(page, 'wakes');
  await page.mouse.click(1, 1);
  expect((await take(page, 'wakes'))[0]).toBe('mousedown');
  await expect.poll(() => page.evaluate(() => contexts.map((c) => c.state))).toEqual(['running']);
});

test('pitch rises with each box that lands on a goal, until an undo', async ({ page, mount }) => {
  const level = '#########\n#@$.....#\n# $$$$  #\n#       #\n#########';
  const sounds = { won: '/20.wav' };
  const game = await mount('Sokoban', { level, sound: true, sounds, autoFocus: true });
  await expectDecoded(page, 1);
  await game.press('ArrowRight', 'ArrowRight', 'ArrowRight');
  expect([...new Set(await take(page, 'notes'))]).toEqual([0, 2, 4]);
  await game.press('z', 'ArrowRight');
  expect([...new Set(await take(page, 'notes'))]).toEqual([0]);
});

test('sounds made while audio is stopped are dropped', async ({ page, mount }) => {
  const game = await mount('Sokoban', {
    level: CORRIDOR,
    sound: true,
    sounds: { won: '/20.wav' },
    autoFocus: true,
  });
  await expectDecoded(page, 1);
  await game.press('ArrowRight');
  await expect.poll(() => take(page, 'notes')).not.toEqual([]);
  await page.evaluate(async () => {
    const [audio] = contexts;
    await audio.suspend();
    const call = new Promise((resolve) => (window.hangUp = resolve));
    audio.resume = () => call.then(() => AudioContext.prototype.resume.call(audio));
  });
  await game.press('ArrowRight', 'ArrowRight');
  await page.waitForTimeout(300);
  await page.evaluate(() => hangUp());
  await expect.poll(() => page.evaluate(() => contexts[0].state)).toBe('running');
  expect(await take(page, 'notes')).toEqual([]);
});
