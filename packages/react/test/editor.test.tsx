// The editor's draft, among stores, owners and hosts. Drawing is tested in a browser.
import { SokobanEditor } from '@gamelets/react/sokoban-editor';
import { act, fireEvent, render } from '@testing-library/react';
import { useState } from 'react';
import { afterEach, expect, test, vi } from 'vitest';
import storedDraft from './fixtures/editor-draft.json';
import { button, CORRIDOR, mount } from './mount';

const LONGER = '#######\n#@ $ .#\n#######';

afterEach(() => history.replaceState(null, '', '/'));

async function settle() {
  for (let turn = 0; turn < 4; turn++) await act(() => vi.dynamicImportSettled());
}

function storeOf(owner, board, more) {
  const draft = { rows: board?.split('\n'), title: '', author: '', solution: '', ...more };
  const games = { 'sokoban-editor': { saves: {}, records: {}, values: { draft } } };
  const store = {
    owner,
    text: board ? JSON.stringify({ format: 1, games }) : null,
    getItem() {
      if (store.fails) throw new Error('offline');
      return store.text;
    },
    setItem: (_, text) => void (store.text = text),
    draft: () => JSON.parse(store.text)?.games['sokoban-editor'].values.draft,
    board: () => store.draft()?.rows.join('\n'),
  };
  return store;
}

async function open(props) {
  const view = mount(SokobanEditor, { storageKey: 'draft', ...props });
  await settle();
  return view;
}

async function press(name) {
  fireEvent.click(button(name));
  await settle();
}

async function eraseCorner() {
  fireEvent.keyDown(document.querySelector('[data-part=play-area]'), { key: 'Delete' });
  await settle();
}

test('a draft that was stored while the store could not be read is offered, after a reload too', async () => {
  const storage = storeOf('ann', CORRIDOR, { title: 'Mine' });
  storage.fails = true;
  const first = await open({ storage, onError() {} });
  await eraseCorner();
  storage.fails = false;
  await press('Try again');
  const drawn = storage.board();
  expect(drawn).not.toBe(CORRIDOR);
  expect(button('Open it')).toBeTruthy();
  first.unmount();

  await open({ storage });
  await press('Open it');
  expect([storage.board(), storage.draft().title]).toEqual([CORRIDOR, 'Mine']);
  expect(button('Open it')).toBeNull();
  await press('Undo');
  expect(storage.board()).toBe(drawn);
});

test('a draft as release 0.3.0 stored it opens whole', async () => {
  const storage = Object.assign(storeOf('ann'), { text: JSON.stringify(storedDraft) });
  const onChange = vi.fn();
  await open({ storage, onChange });
  await press('Open it');
  await press('Undo');
  expect(onChange.mock.calls.slice(-2)).toEqual([[LONGER], [CORRIDOR]]);
  expect(storage.draft()).toMatchObject({ title: 'Two steps', author: 'Class 4', solution: 'rR' });
});

test('one author’s own strokes displace nothing', async () => {
  const storage = storeOf('ann', CORRIDOR);
  await open({ storage });
  await eraseCorner();
  await press('Undo');
  await press('Redo');
  expect(Object.keys(storage.draft())).toEqual(['rows', 'title', 'author', 'solution']);
});

test('a level on trial closes when the owner changes', async () => {
  const { update } = await open({ storage: storeOf('ann', CORRIDOR) });
  await press('Play');
  expect(document.querySelector('[data-game=sokoban]')).toBeTruthy();
  update({ storage: storeOf('bob', LONGER) });
  await settle();
  expect(document.querySelector('[data-game=sokoban]')).toBeNull();
});

function Controlled({ first, ...props }) {
  const [value, setValue] = useState(first);
  return (
    <>
      <SokobanEditor storageKey="draft" value={value} onChange={setValue} {...props} />
      <output>{value}</output>
    </>
  );
}
const hostsBoard = () => document.querySelector('output').textContent;

test('a stored draft takes the place of the host’s board as an undo step', async () => {
  render(<Controlled first={LONGER} storage={storeOf('ann', CORRIDOR)} />);
  await settle();
  expect(hostsBoard()).toBe(CORRIDOR);
  await press('Undo');
  expect(hostsBoard()).toBe(LONGER);
});

test.each([undefined, LONGER])('a controlled board is not left to the next owner', async (bobs) => {
  const view = render(<Controlled first="####" storage={storeOf('ann', CORRIDOR)} />);
  await settle();
  view.rerender(<Controlled storage={storeOf('bob', bobs)} />);
  await settle();
  expect(hostsBoard()).toEqual(bobs ?? expect.stringMatching(/^########\n/));
  expect(button('Undo').getAttribute('aria-disabled')).toBe('true');
});

test.each(['onChange', 'onVerdict'])('an %s that throws is reported', async (name) => {
  const [storage, onError] = [storeOf('ann'), vi.fn()];
  const fail = () => {
    throw new Error('host');
  };
  await open({ storage, onError, [name]: fail });
  await eraseCorner();
  expect(new Set(onError.mock.calls.map(([{ code }]) => code))).toEqual(
    new Set(['callback-failed']),
  );
  expect(storage.board()).toMatch(/^ #/);
});

test('a route that looks a little like a level is left alone', async () => {
  location.hash = '#/course/L2.intro';
  const onError = vi.fn();
  await open({ share: true, onError });
  expect(onError).not.toHaveBeenCalled();
});
