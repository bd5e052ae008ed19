// `mode` and `modes` bind every new game, whatever was chosen or saved before.
import { Snake } from '@gamelets/react';
import { act, fireEvent, render } from '@testing-library/react';
import { createRef } from 'react';
import { afterEach, expect, test, vi } from 'vitest';
import { button, TICK } from './mount';

afterEach(() => localStorage.clear());

async function open(props) {
  const ref = createRef();
  const view = render(<Snake {...props} ref={ref} />);
  const settle = () => act(() => vi.dynamicImportSettled());
  await settle();
  return {
    unmount: view.unmount,
    update: (next) => view.rerender(<Snake {...next} ref={ref} />),
    call: (name, ...args) => (act(() => ref.current[name](...args)), settle()),
    mode: () => ref.current.getReplay().setup.mode ?? 'classic',
  };
}

test.each([
  [{ modes: ['rush', 'maze'] }, { mode: 'rush' }, 'rush'],
  [{}, { modes: ['classic'] }, 'classic'],
])('a maze saved under %j opens under %j, and the next game is %s', async (before, after, mode) => {
  const first = await open({ storageKey: 'k', ...before });
  fireEvent.click(button(/^Maze/));
  await first.call('dispatch', TICK);
  await first.call('pause');
  first.unmount();

  const second = await open({ storageKey: 'k', ...after });
  expect(second.mode()).toBe('maze');
  await second.call('restart');
  expect(second.mode()).toBe(mode);
});

test('a choice gives way when `modes` no longer has it', async () => {
  const game = await open({});
  fireEvent.click(button(/^Maze/));
  await game.call('quit');
  game.update({ modes: ['classic'] });
  await game.call('start');
  expect(game.mode()).toBe('classic');
});
