import { expect, test } from 'vitest';
import { dropUnusedRules } from './unused-rules.ts';

const CODE = 'h("div", { "data-part": `card` })';

test.each([
  '[data-part=card]{top:0}',
  ':is([data-part=card],[data-part=panel]) b{top:0}',
  'b:not(:has([data-part=panel])){top:0}',
  '[data-intent=jump]{top:0}',
  'b{animation:spin 1s}@keyframes spin{to{top:0}}',
])('%s is kept', (css) => expect(dropUnusedRules(css, CODE)).toBe(css));

test.each([
  '[data-part=card] [data-part=panel]{top:0}',
  '@media print{b:has(>:is([data-part=panel],[data-fit~=low])){top:0}}',
  '[data-part=panel]{animation:spin 1s}@keyframes spin{to{top:0}}',
])('%s is dropped', (css) => expect(dropUnusedRules(css, CODE)).toBe(''));
