import { loadAxe, violationsIn } from './axe';
import { expect, PHONE, test } from './fixtures';
import { GAMES } from './games';

for (const [device, options] of Object.entries({ desktop: {}, phone: PHONE })) {
  test.describe(device, () => {
    test.use(options);

    for (const { name } of GAMES) {
      test(`${name}'s poster takes the game's room, and one key plays it`, async ({
        page,
        mount,
      }) => {
        const game = await mount(`lazy ${name}`, { style: { maxWidth: 480 }, 'data-slot': 'hero' });
        await expect(game.root).toHaveAttribute('data-slot', 'hero');
        const room = await game.root.boundingBox();
        await loadAxe(page);
        expect(await violationsIn(page, '.gamelets')).toEqual([]);
        await game.press('Tab', 'Enter');
        await expect(game.root).toHaveAttribute('data-status', /ready|playing/);
        await expect(game.root).toBeFocused();
        expect(await game.root.boundingBox()).toMatchObject({
          width: room.width,
          height: room.height,
        });
      });
    }
  });
}
