import { expect, test } from 'vitest';
import { fillMessage } from '../player/format';
import { en } from './en';

const FILES = import.meta.glob('./??{,-??}.ts', { eager: true });
const LANGUAGES = Object.entries(FILES).map(([path, exports]) => {
  const tag = path.slice('./'.length, -'.ts'.length);
  return [tag, exports[tag.replace('-', '')]];
});

const slotsIn = (text) => [...new Set(text.match(/(?<=\{)\w+(?=\}|, plural,)/g))].sort();

test('there are ten languages', () => {
  expect(LANGUAGES.map(([tag]) => tag).join(' ')).toBe('ar de en es fr ja ko pt-BR ru zh-CN');
});

test.each(LANGUAGES)('%s has the English keys and slots, and says which it is', (tag, messages) => {
  const slotsByKey = (all) =>
    Object.fromEntries(Object.entries(all).map(([key, text]) => [key, slotsIn(text)]));
  expect(slotsByKey(messages)).toEqual(slotsByKey(en));
  expect(messages.lang || 'en').toBe(tag);
});

test.each(LANGUAGES)('%s leaves no syntax in a message, whatever the count', (tag, messages) => {
  for (const text of Object.values(messages)) {
    for (const count of [0, 1, 2, 3, 11, 100]) {
      const slots = Object.fromEntries(slotsIn(text).map((name) => [name, count]));
      expect(fillMessage(text, slots, tag)).not.toMatch(/[{}#]/);
    }
  }
});
