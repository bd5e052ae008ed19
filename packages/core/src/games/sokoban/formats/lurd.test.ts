import { describe, expect, it } from 'vitest';
import { sokoban } from '../rules';
import { parseLurd, toLurd } from './lurd';

const letters = (text) =>
  parseLurd(text)
    .map(({ direction }) => direction[0])
    .join('');

describe('parseLurd', () => {
  it('gives actions', () => {
    expect(parseLurd('lU')).toEqual([
      { type: 'move', direction: 'left' },
      { type: 'move', direction: 'up' },
    ]);
  });

  it.each([
    ['', ''],
    ['3r2U', 'rrruu'],
    ['2(2(dl)R)', 'dldlrdldlr'],
    [' l u\r\nr\xa0d ', 'lurd'],
    ['1\n1r', 'r'.repeat(11)],
    ['lu*rd', 'lu'],
  ])('reads %j', (text, moves) => {
    expect(letters(text)).toBe(moves);
  });

  it.each([
    ['luxd', /"x" at character 3/],
    ['[]Ur', /reverse/],
    ['{r}u', /player/],
    ['lu3', /count .* after move 2/],
    ['0r', /count/],
    ['l(ur', /bracket .* after move 1/],
    ['lu)', /bracket/],
    [null, /must be text/],
  ])('refuses %j', (text, message) => {
    expect(() => parseLurd(text)).toThrow(
      expect.objectContaining({ code: 'invalid-action', message: expect.stringMatching(message) }),
    );
  });

  it('refuses more than a million moves, however they are written', () => {
    for (const text of ['1000001r', '999(999(999(lr)))', 'r'.repeat(4_000_000)]) {
      expect(() => parseLurd(text)).toThrow(expect.objectContaining({ code: 'too-large' }));
    }
  });
});

describe('toLurd', () => {
  it('writes pushes in capitals and leaves out moves without effect', () => {
    const state = sokoban.init({ level: '######\n#@ $.#\n######' });
    expect(toLurd(state, parseLurd('URrl'))).toBe('rR');
  });
});
