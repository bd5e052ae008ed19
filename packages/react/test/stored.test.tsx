// What each release stored opens whole. The fixtures come from record-fixtures.tsx.
import { loadRun, verifyReplay } from '@gamelets/core';
import { act, fireEvent, screen } from '@testing-library/react';
import { describe, expect, test } from 'vitest';
import { GAMES, observe, open, STORAGE_KEY, until } from './stored';

const FIXTURES = Object.entries(
  import.meta.glob('./fixtures/*/*.json', { eager: true, import: 'default' }),
);
const FORMS = ['JSON', 'a G1. string'];

test('every game has fixtures', () => {
  expect(new Set(FIXTURES.map(([, { game }]) => game))).toEqual(new Set(Object.keys(GAMES)));
});

test('every stored field has a fixture', () => {
  const entries = FIXTURES.map(([, { game, stored }]) => JSON.parse(stored).games[game]);
  const namesIn = (objects) =>
    [...new Set(objects.flatMap((each) => Object.keys(each ?? {})))].sort().join(' ');
  expect(namesIn(entries)).toBe('aside details id last records saves values writes');
  expect(namesIn(entries.flatMap(({ details }) => Object.values(details ?? {})))).toBe(
    'assistedDepth at by chosen earlier isUnstarted of restarts wasQuit',
  );
  expect(namesIn(entries.map(({ values }) => values))).toBe(
    'chosen dayGames days file helpedOn level numbers photo picture pictureTurns',
  );
});

describe.each(FIXTURES)('%s', (_, fixture) => {
  const { game, options, props, stored, save, ended, found } = fixture;
  const { best, level, progress, streak, look, wasQuit, history, ...run } = found;
  const settings = { ...props, storageKey: STORAGE_KEY };

  async function expectWhole(opened, expected) {
    expect(await observe(opened)).toMatchObject(expected);
    expect(opened.errors).toEqual([]);
  }

  test('opens whole in the component', async () => {
    localStorage.setItem(STORAGE_KEY, stored);
    await expectWhole(await open(game, options, settings), found);
  });

  test('loses no record, save or choice when it is written again', async () => {
    localStorage.setItem(STORAGE_KEY, stored);
    const { handle, unmount } = await open(game, options, settings);
    act(() => handle.pause());
    unmount();
    const [before, after] = [stored, localStorage.getItem(STORAGE_KEY)].map(
      (text) => JSON.parse(text).games[game],
    );
    expect(after.records).toMatchObject(before.records);
    expect(after.values ?? {}).toEqual(before.values ?? {});
    expect(Object.keys(after.saves)).toEqual(Object.keys(before.saves));
  });

  // Sokoban's campaign, collections and generated levels belong to the component, as do `props`.
  if (!props && (game !== 'sokoban' || options.level)) {
    test('opens whole in useGame', async () => {
      localStorage.setItem(STORAGE_KEY, stored);
      await expectWhole(await open(game, options, settings, true), found);
    });
  }

  // A file's levels are kept under the key alone.
  if (run.status === 'paused' && !JSON.parse(stored).games[game].values?.file) {
    test.each(FORMS)("the host's own save opens whole from %s", async (form) => {
      const defaultSave = save[FORMS.indexOf(form)];
      // A replay holds nothing from before a restart.
      const sinceRestart = history.slice(0, history.indexOf(0) + 1);
      await expectWhole(await open(game, options, { ...props, defaultSave }), {
        ...run,
        history: sinceRestart,
      });
    });
  }

  if (ended) {
    test.each(FORMS)('the finished game verifies and plays to its end from %s', async (form) => {
      const { outcome, score } = ended;
      const replay = ended.replay[FORMS.indexOf(form)];
      const { rules } = GAMES[game];
      const { setup } = loadRun(rules, replay);
      expect(verifyReplay(rules, replay, { expect: setup }).summary).toMatchObject({
        outcome,
        score,
      });

      const { handle, errors } = await open(game, {}, { replay });
      const seek = await until(() => screen.getByRole('slider'));
      fireEvent.change(seek, { target: { value: seek.max } });
      await until(() => expect(handle.getState().summary).toMatchObject({ outcome, score }));
      expect(errors).toEqual([]);
    });
  }
});
