import { Editor } from '../../browser/editor';
import { expect, test } from '../../browser/fixtures';
import { open } from '../site';

test('a level that is long enough is handed in and played, and its draft is kept', async ({
  page,
}) => {
  await open(page, 'recipes--school-site');
  const editor = new Editor(page, 0);
  const handIn = page.getByRole('button', { name: 'Hand it in' });
  await editor.expectVerdict('in 4 moves');
  await expect(handIn).toBeDisabled();
  await editor.stroke([2, 2], [4, 5]);
  await handIn.click();
  await editor.trial.root.press('h');
  await editor.trial.button('Solve').click();
  await expect(editor.trial.part('card')).toContainText('Par: 9');
  await page.reload();
  await expect(handIn).toBeEnabled();
});
