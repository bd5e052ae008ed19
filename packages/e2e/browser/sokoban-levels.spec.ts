import { CAMPAIGN } from '../../core/src/games/sokoban/campaign';
import { loadAxe, violationsIn } from './axe';
import { expect, test } from './fixtures';

const solved = (levelIndex, best) => ({ levelIndex, board: CAMPAIGN[levelIndex], best });
const levelButton = (game, number) =>
  game.root.getByRole('button', { name: new RegExp(`^Level ${number}\\b`) });

test('the picker shows chapters with their stars, and no key opens a locked level', async ({
  page,
  mount,
}) => {
  await page.setViewportSize({ width: 375, height: 667 });
  const progress = [solved(0, 21), solved(1, 3), solved(2, null)];
  const game = await mount('Sokoban', { unlock: 'in-order', progress, autoFocus: true });
  await game.press('l');
  const chapters = game.part('levels').getByRole('group');
  await expect(chapters).toHaveCount(6);
  await expect(chapters.first()).toHaveAccessibleName('The Porch · Stars: 6 of 36');
  await expect(levelButton(game, 2)).toHaveText('2 ★★☆');
  await loadAxe(page);
  expect(await violationsIn(page, '.gamelets')).toEqual([]);

  await expect(levelButton(game, 1)).toBeFocused();
  await game.press('ArrowDown', 'ArrowDown', 'ArrowDown', 'Enter', 'Space');
  await expect(levelButton(game, 13)).toBeFocused();
  await expect(levelButton(game, 13)).toHaveAccessibleName(/Locked/);
  await game.press('Home', 'ArrowDown', 'ArrowLeft', 'Enter');
  await expect(game.part('stat').first()).toHaveText('Level 4');
});

test('a failed file offers to open another, which a reload brings back', async ({
  page,
  mount,
}) => {
  const props = { allowFiles: true, storageKey: 'files', autoFocus: true };
  let game = await mount('Sokoban', props);
  await game.press('o');
  await expect(game.button('Open a level file')).toBeVisible();
  await game.press('Escape');
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(['No level here'], 'notes.txt'));
    return transfer;
  });
  await game.part('board').dispatchEvent('drop', { dataTransfer });

  const chooser = page.waitForEvent('filechooser');
  await game.button('Open another').click();
  const buffer = Buffer.from('\ufeff#####\n#@$.#\n#####\nTitle: Café', 'utf16le');
  await (await chooser).setFiles({ name: 'one.xsb', mimeType: 'text/plain', buffer });
  await expect(game.part('credit')).toHaveText('Café');
  await expect(game.part('notice')).toHaveCount(0);

  await page.reload();
  game = await mount('Sokoban', props);
  await expect(game.part('credit')).toHaveText('Café');
});
