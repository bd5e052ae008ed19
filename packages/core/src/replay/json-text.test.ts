import fc from 'fast-check';
import { expect, test } from 'vitest';
import { check, refusalOf } from '../../test/support';
import { JsonText } from './json-text';

function passes(work) {
  try {
    work();
    return true;
  } catch {
    return false;
  }
}

const isReadAlike = (text) => passes(() => new JsonText(text)) === passes(() => JSON.parse(text));

/** A value built from tokens alone. */
function rebuild(json, token) {
  if (json.isArray(token)) return [...json.itemsOf(token)].map((item) => rebuild(json, item));
  if (!json.isObject(token)) return json.parse(token);
  return Object.fromEntries(
    [...json.membersOf(token)].map(([name, at]) => [name, rebuild(json, at)]),
  );
}

const texts = fc
  .tuple(
    fc.jsonValue({ maxDepth: 3, stringUnit: 'binary-ascii' }),
    fc.constantFrom('', '\t', ' \r'),
  )
  .map(([value, indent]) => JSON.stringify(value, null, indent));
const piece = fc.constantFrom(
  ...'[]{}",:\\-+.eE019u/ \n\0\u00a0x',
  'true',
  'null',
  '"a"',
  '\\u00e9',
  '',
);

test('it finds the values that JSON.parse builds', () => {
  check(
    fc.property(
      texts,
      (text) => void expect(rebuild(new JsonText(text), 0)).toEqual(JSON.parse(text)),
    ),
    300,
  );
});

test('it accepts exactly what JSON.parse accepts', () => {
  const edited = fc
    .tuple(texts, fc.nat(), fc.nat(1), piece)
    .map(
      ([text, at, cut, added]) =>
        text.slice(0, at % text.length) + added + text.slice((at % text.length) + cut),
    );
  check(fc.property(edited, isReadAlike), 2000);
  check(
    fc.property(
      fc.array(piece, { maxLength: 5 }).map((pieces) => pieces.join('')),
      isReadAlike,
    ),
    5000,
  );
  expect(
    ['[1,]', '{"a":1,}', '[}', '{]', '01', '1.', '-0.0e+1', '"\\u12g4"', '{"a"}', '[]]'].filter(
      (text) => !isReadAlike(text),
    ),
  ).toEqual([]);
});

test('a name counts however it is spelt, and the last of two wins', () => {
  expect(rebuild(new JsonText('{"log":1,"l\\u006Fg":2}'), 0)).toEqual({ log: 2 });
  const json = new JsonText('{"log":1,"l\\u006F\\u0067":2,"Log":3,"logs":4}');
  expect(json.parse(json.membersOf(0, ['log', 'ticks']).get('log'))).toBe(2);
});

test('a huge part is refused only when it is read', () => {
  const value = new JsonText(`{"a":1,"b":[${Array(100_001).fill(0)}]}`).read(0);
  expect([Object.keys(value), value.a]).toEqual([['a', 'b'], 1]);
  expect(refusalOf(() => value.b).code).toBe('too-large');
});
