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

const wrapped = (text) => `{"value":${text}}`;
const open = (text) => new JsonText(wrapped(text), ['value']);
const isReadAlike = (text) => passes(() => open(text)) === passes(() => JSON.parse(wrapped(text)));

/** A value built from its places alone. */
function rebuild(json, at = json.members.get('value')) {
  if (json.isArray(at)) return [...json.itemsOf(at)].map((item) => rebuild(json, item));
  if (!json.isObject(at)) return json.parse(at);
  return Object.fromEntries(
    [...json.membersOf(at)].map(([name, member]) => [name, rebuild(json, member)]),
  );
}

const texts = fc
  .tuple(
    fc.jsonValue({ maxDepth: 3, stringUnit: 'binary-ascii' }),
    fc.constantFrom('', '\t', ' \r'),
    // Long containers are remembered, and short ones scanned again.
    fc.constantFrom(0, 600),
  )
  .map(([value, indent, padding]) =>
    JSON.stringify(value, null, indent).replaceAll('\n', '\n'.padEnd(padding)),
  );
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
    fc.property(texts, (text) => void expect(rebuild(open(text))).toEqual(JSON.parse(text))),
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
    [
      '[1,]',
      '{"a":1,}',
      '[}',
      '{]',
      '01',
      '1.',
      '-0.0e+1',
      '"\\u12g4"',
      '{"a"}',
      '[]]',
      '{"a":}',
      '{"a"::1}',
      '[,1]',
      '[1:2]',
      '{1:2}',
      '0}',
    ].filter((text) => !isReadAlike(text)),
  ).toEqual([]);
});

test('a name counts however it is spelt, and the last of two wins', () => {
  expect(rebuild(open('{"log":1,"l\\u006Fg":2}'))).toEqual({ log: 2 });
  const json = new JsonText('{"log":1,"l\\u006F\\u0067":2,"Log":3,"logs":4}', ['log', 'ticks']);
  expect([...json.members].map(([name, at]) => [name, json.parse(at)])).toEqual([['log', 2]]);
});

function read(text) {
  const json = open(text);
  return json.read(json.members.get('value'), 8);
}

test('a huge part is refused only when it is read', () => {
  const value = read(`{"a":1,"b":[${Array(100_001).fill(0)}]}`);
  expect([Object.keys(value), value.a]).toEqual([['a', 'b'], 1]);
  expect(refusalOf(() => value.b).code).toBe('too-large');
});

test('an object that is built as it is read serves as a plain one', () => {
  const plain = { a: [1, 2, 3, 4, 5, 6, 7, 8], b: null, c: { d: 'x'.repeat(50) } };
  const value = read(JSON.stringify(plain));
  expect([{ ...value }, JSON.stringify(value)]).toEqual([plain, JSON.stringify(plain)]);
  expect(['b' in value, 'e' in value, `${value}`]).toEqual([true, false, `${plain}`]);
});
