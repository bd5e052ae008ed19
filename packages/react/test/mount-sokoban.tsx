import { parseLurd } from '@gamelets/core/sokoban';
import { Sokoban } from '@gamelets/react';
import { act, fireEvent, render, screen, waitFor, within } from '@testing-library/react';
import { createRef, StrictMode } from 'react';
import { expect, vi } from 'vitest';

/** Won by `length` steps to the right. */
export const corridor = (length) =>
  ['#'.repeat(length + 4), `#@${' '.repeat(length - 1)}$.#`, '#'.repeat(length + 4)].join('\n');
export const BOARDS = [2, 3, 4, 5].map(corridor);
export const collection = BOARDS.join('\n\n');
export const solved = (levelIndex, best) => ({ levelIndex, board: BOARDS[levelIndex], best });
export const until = (check) => waitFor(check, { timeout: 10_000 });
/** Lets fetched code and storage answer. */
export const settle = () => act(() => vi.dynamicImportSettled());

/** Answers by promises, as a server does, and keeps each owner's data apart. */
export function slowStore(owner = 'ann', items = new Map()) {
  return {
    owner,
    items,
    getItem: async (key, whose) => items.get(`${whose} ${key}`),
    setItem: async (key, text, whose) => void items.set(`${whose} ${key}`, text),
  };
}

export async function mount(props) {
  const ref = createRef();
  const calls = Object.fromEntries(
    ['onEnd', 'onError', 'onLevelChange'].map((name) => [name, vi.fn()]),
  );
  const element = (more) => <Sokoban ref={ref} {...calls} {...props} {...more} />;
  const { container, rerender, unmount } = render(element(), { wrapper: StrictMode });
  const root = within(container).getByRole('application');
  await until(() => expect(root.dataset.status).not.toBe('loading'));
  await settle();
  const game = {
    ...calls,
    root,
    unmount,
    handle: ref.current,
    board: () => ref.current.getReplay().setup.level,
    play: (moves) => act(() => ref.current.dispatch(...parseLurd(moves))),
    async set(more) {
      rerender(element(more));
      await settle();
    },
    async press(key) {
      fireEvent.keyDown(root, { key, code: `Key${key.toUpperCase()}` });
      await settle();
    },
    async pick(number) {
      if (!screen.queryByRole('dialog')) await game.press('l');
      fireEvent.click(await screen.findByLabelText(new RegExp(`^Level ${number}\\b`)));
      await settle();
    },
    async drop(name, text) {
      fireEvent.drop(root, { dataTransfer: { files: [new File([text], name)] } });
      await until(() => expect(game.board()).toBe(text.split('\n\n')[0]));
      await settle();
    },
    reload(more) {
      unmount();
      return mount({ ...props, ...more });
    },
  };
  return game;
}
