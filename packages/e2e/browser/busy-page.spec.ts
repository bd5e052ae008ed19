import { expect, test } from './fixtures';
import { EVERY_GAME, actionCount, begin } from './games';

for (const { name, props, key } of EVERY_GAME) {
  test(`${name} plays in a form, a carousel and a dialog`, async ({ mount }) => {
    for (const place of ['form', 'carousel', 'dialog']) {
      const game = await mount(name, props, place);
      await begin(game);
      await game.press(key);
      expect(await actionCount(game)).toBeGreaterThan(0);
    }
  });
}
