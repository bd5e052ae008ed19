import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { expect, test } from './fixtures';

const TOP_OF_STREAK = 16;

/** Renders each voice's sounds offline: alone, at the top of a streak, and all at once. */
async function measure(page) {
  const { outputFiles } = await build({
    stdin: {
      contents: "export * from './synth'; export * from './voices';",
      resolveDir: fileURLToPath(new URL('../../react/src/features/sound', import.meta.url)),
    },
    bundle: true,
    globalName: 'sound',
    write: false,
  });
  await page.addScriptTag({ content: outputFiles[0].text });
  return page.evaluate(async (top) => {
    async function render(name, tune, semitones = 0) {
      const audio = new OfflineAudioContext(1, 66_150, 44_100);
      sound.playTune(audio, tune, semitones);
      const samples = (await audio.startRendering()).getChannelData(0);
      const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
      return { name, peak, edges: Math.abs(samples[0]) + Math.abs(samples.at(-1)) };
    }
    const [single, together] = [[], []];
    for (const [voice, { tunes }] of Object.entries(sound.VOICES)) {
      for (const [cue, tune] of Object.entries(tunes)) {
        single.push(await render(`${voice} ${cue}`, tune));
      }
      single.push(await render(`${voice} high hit`, tunes.hit, top));
      single.push(await render(`${voice} high score`, tunes.score, top));
      const { hurt, hit, bonus, lost } = tunes;
      together.push(await render(voice, [hurt, hit, bonus, lost].flat()));
    }
    return { single, together };
  }, TOP_OF_STREAK);
}

test('every sound is audible and gentle, and the loudest step does not clip', async ({ page }) => {
  const { single, together } = await measure(page);
  expect(single).toHaveLength(48);
  expect(single.filter(({ peak, edges }) => peak < 0.02 || peak > 0.5 || edges > 0)).toEqual([]);
  expect(together.filter(({ peak }) => peak >= 1)).toEqual([]);
});
