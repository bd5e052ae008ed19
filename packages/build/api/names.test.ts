import { expect, test } from 'vitest';
import { compareAllNames, documentedOnly } from './names.ts';

const RELEASED = {
  messages: { verdict: ['{score}'] },
  cssVariables: ['--gamelets-accent'],
  attributes: ['data-part="pad"'],
  elements: ['gamelets-snake slot end'],
};

test.each([
  [{ messages: {} }, 'Message verdict was removed'],
  [{ messages: { verdict: [] } }, 'Message verdict: slot {score} was removed'],
  [{ cssVariables: [] }, 'CSS variable --gamelets-accent was removed'],
  [{ attributes: [] }, 'Attribute data-part="pad" was removed'],
  [{ elements: [] }, 'Element gamelets-snake slot end was removed'],
])('%j is a break', (change, text) => {
  expect(compareAllNames(RELEASED, { ...RELEASED, ...change })).toEqual([{ isBreak: true, text }]);
});

test('new messages, slots, variables and attributes are growth', () => {
  const changes = compareAllNames(RELEASED, {
    messages: { verdict: ['{score}', '{best}'], share: [] },
    cssVariables: [...RELEASED.cssVariables, '--gamelets-star'],
    attributes: [...RELEASED.attributes, 'data-part="stars"'],
    elements: RELEASED.elements,
  });
  expect(changes.map(({ isBreak }) => isBreak)).toEqual([false, false, false, false]);
});

test('only what the manual lists is promised', () => {
  const promised = ['data-status', 'data-status="won"', 'data-part="pad"'];
  expect(documentedOnly([...promised, 'data-part="icon"', 'data-facing'])).toEqual(promised);
});
