import { Sokoban } from '@gamelets/react';
import { fireEvent, waitFor } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { button, expectShown, mount, move, shown } from './mount';

test('a puzzle that was lost on time is shared as such', async () => {
  const writeText = vi.fn();
  vi.stubGlobal('navigator', { clipboard: { writeText } });
  mount(Sokoban, { countdownMs: 1, share: true }).call('dispatch', move('up'), move('down'));
  await expectShown({ status: 'lost' });
  await waitFor(() => {
    fireEvent.click(button('Share'));
    expect(writeText).toHaveBeenCalled();
  });
  vi.unstubAllGlobals();
  expect(writeText.mock.calls[0][0]).toContain('Time’s up!');
});

test('a paste begins no new game where the host has turned that off', async () => {
  const level = '######\n#@ $.#\n######';
  const game = mount(Sokoban, { level, autoFocus: true, disableCommands: ['playAgain'] });
  game.call('dispatch', move('right'), move('right'));
  await waitFor(() => {
    const isIgnored = fireEvent.paste(document.body, { clipboardData: { getData: () => 'r' } });
    expect(isIgnored).toBe(false);
  });
  expect(shown().status).toBe('won');
});
