import { memo, type ReactElement } from 'react';

/** Which symbols of a level's text each colour stands for. */
const LAYERS = [
  ['wall', /#+/g],
  ['goal', /[.+*]+/g],
  ['box', /\$+/g],
] as const;

/** A level's plan, drawn straight from its text. */
export const Thumbnail = memo(function Thumbnail({ board }: { board: string }): ReactElement {
  const rows = board.split('\n');
  const outline = (symbols: RegExp): string =>
    rows
      .flatMap((row, y) =>
        [...row.matchAll(symbols)].map(({ 0: run, index }) => `M${index} ${y}v1h${run.length}v-1`),
      )
      .join('');
  const columns = Math.max(...rows.map(({ length }) => length));
  return (
    <svg viewBox={`0 0 ${columns} ${rows.length}`} width="56" height="44" aria-hidden>
      {LAYERS.map(([part, symbols]) => (
        <path key={part} data-part={part} d={outline(symbols)} />
      ))}
    </svg>
  );
});
