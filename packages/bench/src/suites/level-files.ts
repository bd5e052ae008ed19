import { MAX_COLLECTION_BYTES } from '@gamelets/core/internal/games/sokoban/formats/collection';
import { costOf, formatCost, HEAP_MB } from '../cost';
import type { Finding } from '../report';

const SMALL = 4400;
const MAX_SMALL_MS = 500;
/** Four times the length may take this many times as long. */
const MAX_SCALING = 6;
const MAX_REFUSAL_MS = 10;
const LEVEL = '#####\n#@$.#\n#####\n\n';
const ROOM = '######\n#@ $.#\n######\n\n';
const SLC = '<SokobanLevels>';

/** The costliest files known: `part` is repeated after `start` to fill a length. */
const FILES: [name: string, start: string, part: string][] = [
  ['Small levels', '', LEVEL],
  ['Packed small levels', '', '5#|#@$.#|5#\n\n'],
  ['Packed large levels', '', `256#|#@$.251-#|253(#254-#|)256#\n\n${'x'.repeat(8500)}\n\n`],
  ['Levels of empty rows', '', `#@$.#99999|#\n\n${'x'.repeat(12_500)}\n\n`],
  ['Packed solutions', ROOM, '499999(rl)rr\n\n'],
  ['Short solutions', ROOM, 'rr\n\n'],
  ['One wrapped solution', ROOM, 'rl\n'],
  ['Blank lines', LEVEL, '\n'],
  ['Short lines', LEVEL, '; ab\n'],
  ['One tall board', LEVEL, '#\n'],
  ['Open brackets', '#@$.#\n#', '(#'],
  ['Bad levels', LEVEL, '#@#\n\n'],
  ['Bad levels with titles', LEVEL, 'R2\nrr\n#@#\n'],
  ['Small SLC levels', SLC, '<Level><L>5#|#@$.#|5#</L>'],
  ['Empty SLC levels', SLC, '<Level>'],
  ['Empty SLC rows', SLC, '<L>'],
];

function fill(start: string, part: string, length: number): string {
  return start + part.repeat(Math.max(0, Math.floor((length - start.length) / part.length)));
}

function measureFile([name, start, part]: (typeof FILES)[number]): Finding {
  const [small, quarter, full] = [SMALL, MAX_COLLECTION_BYTES / 4, MAX_COLLECTION_BYTES].map(
    (length) => costOf({ levelsAs: 'text' }, fill(start, part, length)),
  );
  return {
    measure: `${name}: 4.4 kB, 1 MB and 4 MB`,
    result: `${Math.round(small.cpuMs)} ms; ${Math.round(quarter.cpuMs)} ms; ${formatCost(full)}, ${full.verdict}`,
    target: `${MAX_SMALL_MS} ms; then at most ${MAX_SCALING}×, in a heap of ${HEAP_MB} MB`,
    isMet:
      small.cpuMs <= MAX_SMALL_MS &&
      full.cpuMs <= MAX_SCALING * quarter.cpuMs &&
      full.cpuMs < Infinity,
  };
}

function measureBytes(): Finding[] {
  const [full, over] = [MAX_COLLECTION_BYTES, 10e6].map((length) =>
    costOf({ levelsAs: 'bytes' }, fill('', LEVEL, length)),
  );
  return [
    {
      measure: 'Small levels as 4 MB of bytes',
      result: `${formatCost(full)}, ${full.verdict}`,
      target: `read in a heap of ${HEAP_MB} MB`,
      isMet: full.verdict === 'ok',
    },
    {
      measure: 'The same at 10 MB',
      result: `${formatCost(over)}, ${over.verdict}`,
      target: `refused in ${MAX_REFUSAL_MS} ms`,
      isMet: over.verdict === 'too-large' && over.cpuMs <= MAX_REFUSAL_MS,
    },
  ];
}

export function run(): Finding[] {
  return [...FILES.map(measureFile), ...measureBytes()];
}
