import { expect, test } from 'vitest';
import { documentedOnly } from './names.ts';

test('only what the manual lists is promised', () => {
  const promised = ['data-status', 'data-status="won"', 'data-part="pad"'];
  expect(documentedOnly([...promised, 'data-part="icon"', 'data-facing'])).toEqual(promised);
});
