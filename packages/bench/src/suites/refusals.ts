import { BitWriter } from '@gamelets/core/internal/replay/bits';
import { costOf, formatCost } from '../cost';
import type { Finding } from '../report';

/** Just under the default `maxBytes`, and what fits in it at 7 bits to 6. */
const JSON_BULK = 1_040_000;
const HEADER_BULK = 890_000;
const MAX_MS = 200;
const MAX_MB = 256;
const TURN = '{"type":"turn","direction":"left"}';

const nested = (length: number): string => '['.repeat(length / 2) + ']'.repeat(length / 2);
const repeated = (item: string, length: number): string =>
  `${item},`.repeat(length / (item.length + 1)) + item;
const PADDED_ENTRIES = ['press', 'release']
  .map((type) => `[0,{"type":"${type}","control":"left","x":${nested(50_000)}}]`)
  .join();
const keys = (length: number): string =>
  Array.from({ length: Math.floor(length / 12) }, (_, key) => `"${1e6 + key}":0`).join();

/** Of two fields with one name, the later counts. */
const replay = (fields: string, game = 'snake'): string =>
  `{"format":1,"game":"${game}","rulesVersion":1,"setup":{},"log":[],"ticks":0,${fields}}`;

function encoded(fields: string, logCharacters = 0): string {
  const header = replay(`"actions":[${TURN}],"next":[[0]],"count":0,${fields}`);
  const bits = new BitWriter();
  bits.writeCount(header.length);
  for (let at = 0; at < header.length; at++) bits.write(header.charCodeAt(at), 7);
  return `G1.${bits.finish()}${'A'.repeat(logCharacters)}`;
}

const INPUTS: [name: string, write: () => string, game?: string][] = [
  ['nested arrays', () => nested(JSON_BULK)],
  ['nested arrays as the log', () => replay(`"log":${nested(JSON_BULK)}`)],
  ['nested arrays as an action', () => replay(`"log":[[0,${nested(JSON_BULK)}]]`)],
  ['numbers as the size', () => replay(`"setup":{"size":[${repeated('0', JSON_BULK)}]}`)],
  [
    'empty objects in an unknown field',
    () => replay(`"x":[${repeated('{}', JSON_BULK)}],"ticks":-1`),
  ],
  ['many keys', () => `{${keys(JSON_BULK)}}`],
  ['many escaped keys', () => `{${repeated('"\\n":0', JSON_BULK)}}`],
  ['many options', () => replay(`"setup":{${keys(JSON_BULK)}}`)],
  ['many keys in an action', () => replay(`"log":[[0,{${keys(JSON_BULK)}}]]`)],
  ['a log with a bad last entry', () => replay(`"log":[${repeated(`[0,${TURN}]`, JSON_BULK)},0]`)],
  [
    'padded actions, the last bad',
    () => replay(`"log":[${repeated(PADDED_ENTRIES, JSON_BULK - 200_000)},[0,0]]`, 'star-war'),
    'star-war',
  ],
  ['100,000 entries, the last bad', () => replay(`"log":[${'[0,0],'.repeat(99_999)}0]`)],
  [
    'a level of blank lines',
    () => replay(`"setup":{"level":"${'\\n'.repeat(262_144)}"}`, 'sokoban'),
    'sokoban',
  ],
  ['a header of nested arrays', () => encoded(`"setup":${nested(HEADER_BULK)}`)],
  ['a header of followers', () => encoded(`"next":[[${repeated('0', HEADER_BULK)}]],"count":2`, 1)],
  ['100,000 packed actions, cut short', () => encoded('"count":100000', 33_300)],
];

export function run(): Finding[] {
  return INPUTS.map(([name, write, game = 'snake']) => {
    const text = write();
    const cost = costOf({ game, expect: {} }, text);
    if (['ok', 'unfinished'].includes(cost.verdict))
      throw new Error(`Not refused before play: ${name}`);
    return {
      measure: `Refuse ${name} (${(text.length / 2 ** 20).toFixed(1)} MB)`,
      result: `${formatCost(cost)}, ${cost.verdict}`,
      target: `${MAX_MS} ms, ${MAX_MB} MB`,
      isMet: cost.cpuMs <= MAX_MS && cost.peakMb <= MAX_MB,
    };
  });
}
