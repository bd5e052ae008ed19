// What each release stored opens whole. The fixtures come from record-stored.test.tsx.
import { verifyReplay } from '@gamelets/core';
import { fireEvent, screen } from '@testing-library/react';
import { describe, expect, test } from 'vitest';
import { GAMES, observe, open, STORAGE_KEY, until } from './stored';

const FIXTURES = Object.entries(
  import.meta.glob('./fixtures/*/*.json', { eager: true, import: 'default' }),
);
const FORMS = ['JSON', 'a G1. string'];

test('every game has fixtures', () => {
  expect(new Set(FIXTURES.map(([, { game }]) => game))).toEqual(new Set(Object.keys(GAMES)));
});

describe.each(FIXTURES)('%s', (_, { game, options, stored, save, ended, found }) => {
  const { best, level, progress, ...run } = found;

  async function expectWhole(opened, expected) {
    expect(await observe(opened)).toMatchObject(expected);
    expect(opened.errors).toEqual([]);
  }

  test('opens whole in the component', async () => {
    localStorage.setItem(STORAGE_KEY, stored);
    await expectWhole(await open(game, options, { storageKey: STORAGE_KEY }), found);
  });

  test('loses no record or save when it is written again', async () => {
    localStorage.setItem(STORAGE_KEY, stored);
    const { handle, unmount } = await open(game, options, { storageKey: STORAGE_KEY });
    handle.pause();
    unmount();
    const [before, after] = [stored, localStorage.getItem(STORAGE_KEY)].map(
      (text) => JSON.parse(text).games[game],
    );
    expect(after.records).toMatchObject(before.records);
    expect(Object.keys(after.saves)).toEqual(Object.keys(before.saves));
  });

  // Sokoban's campaign, collections and generated levels belong to the component.
  if (game !== 'sokoban' || options.level) {
    test('opens whole in useGame', async () => {
      localStorage.setItem(STORAGE_KEY, stored);
      await expectWhole(await open(game, options, { storageKey: STORAGE_KEY }, true), found);
    });
  }

  if (run.status === 'paused') {
    test.each(FORMS)("the host's own save opens whole from %s", async (form) => {
      await expectWhole(await open(game, options, { defaultSave: save[FORMS.indexOf(form)] }), run);
    });
  }

  if (ended) {
    test.each(FORMS)('the finished game verifies and plays to its end from %s', async (form) => {
      const { outcome, score } = ended;
      const replay = ended.replay[FORMS.indexOf(form)];
      expect(verifyReplay(GAMES[game].rules, replay).summary).toMatchObject({ outcome, score });

      const { handle, errors } = await open(game, {}, { replay });
      const seek = await until(() => screen.getByRole('slider'));
      fireEvent.change(seek, { target: { value: seek.max } });
      await until(() => expect(handle.getState().summary).toMatchObject({ outcome, score }));
      expect(errors).toEqual([]);
    });
  }
});
