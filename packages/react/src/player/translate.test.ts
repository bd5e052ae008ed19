import { expect, test } from 'vitest';
import { createTranslate } from './translate';

const ENGLISH = {
  moves: 'Solved in {moves, plural, one {# move} other {# moves}}.',
  score: 'Score: {score}',
  by: 'By {author}',
};
const translator = (messages?, formatMessage?) =>
  createTranslate([ENGLISH], 'game', { messages, formatMessage });

test('a count takes the plural form of its language', () => {
  const t = translator({
    lang: 'ru',
    moves: '{moves, plural, one {# ход} few {# хода} other {# ходов}}',
  });
  expect([1, 3, 11, 21].map((moves) => t('moves', { moves }))).toEqual([
    '1 ход',
    '3 хода',
    '11 ходов',
    '21 ход',
  ]);
});

test('a message that falls back on English counts in English', () => {
  const t = translator({ lang: 'ru' });
  expect(t('moves', { moves: 1 })).toBe('Solved in 1 move.');
  expect(t('moves', { moves: 21 })).toBe('Solved in 21 moves.');
});

test('numbers are written as the language writes them, in Latin digits', () => {
  const score = (lang, score) => translator({ lang, score: '{score}' })('score', { score });
  expect(score('de', 0.5)).toBe('0,5');
  expect(score('de', 12500)).toBe('12.500');
  expect(score('en', 1916)).toBe('1916');
  expect(score('ar-EG', 42)).toBe('42');
});

test.each(['', 'zh_CN', 7, undefined])('a lang of %j is read as English', (lang) => {
  const t = translator({ lang, score: '{score}' });
  expect(t.locale).toBe('en');
  expect(t('score', { score: 12500 })).toBe('12,500');
});

test('text in a slot stays text', () => {
  const author = '# {author} {n, plural, other {#}} $&';
  expect(translator()('by', { author })).toBe(`By ${author}`);
});

test('formatMessage gets the raw slots, and undefined falls back', () => {
  const t = translator(undefined, (key, { score }) =>
    key === 'score' ? `${typeof score} ${score}` : undefined,
  );
  expect(t('score', { score: 12500 })).toBe('number 12500');
  expect(t('by', { author: 'me' })).toBe('By me');
});
