import { useGameState, type GameController } from '@gamelets/react';
import type { ReactElement } from 'react';
import { SIDE, type State } from './twenty48-rules';

/** For 2, 4, 8 and on: from sand through coral and violet to gold. */
const COLORS = [
  '#f6ead7',
  '#f7d9a8',
  '#ffb867',
  '#ff9466',
  '#cf3f4f',
  '#b52d76',
  '#8437b8',
  '#4f46d8',
  '#176fb8',
  '#0b7d6c',
  '#ffd23f',
];
const hasDarkText = (rank: number): boolean => rank < 4 || rank === COLORS.length - 1;

const placeOf = (cell: number): string =>
  `${(cell % SIDE) * 100}% ${Math.floor(cell / SIDE) * 100}%`;

export function describeRows({ tiles }: State): string[] {
  const valueAt = (cell: number): number => tiles.find((tile) => tile.cell === cell)?.value ?? 0;
  const line = [...Array(SIDE).keys()];
  return line.map((row) => `${line.map((column) => valueAt(row * SIDE + column)).join(', ')}.`);
}

interface BoardProps {
  controller: GameController<unknown, State, unknown>;
}

export function Twenty48Board({ controller }: BoardProps): ReactElement {
  const { state, hint } = useGameState(controller);
  const { tiles, merged } = state;
  // In the order of their ids, each keeps its element and so glides, and the newest are on top.
  const drawn = [...merged, ...tiles].sort((a, b) => a.id - b.id);
  return (
    <div className="t48" role="img" aria-label={describeRows(state).join(' ')}>
      <style>{STYLES}</style>
      {Array.from({ length: SIDE * SIDE }, (_, cell) => (
        <div key={cell} className="t48-place" style={{ translate: placeOf(cell) }}>
          <div />
        </div>
      ))}
      {drawn.map(({ id, value, cell }) => {
        const rank = Math.log2(value) - 1;
        const isMerger = merged.some((tile) => tile.cell === cell && tile.value < value);
        const look = {
          background: COLORS[rank],
          color: hasDarkText(rank) ? '#33261a' : '#fff',
          fontSize: `${value < 100 ? 11 : value < 1000 ? 9 : 7}cqw`,
        };
        return (
          <div key={`tile ${id}`} className="t48-place" style={{ translate: placeOf(cell) }}>
            <div className={isMerger ? 't48-tile t48-merger' : 't48-tile'} style={look}>
              {value}
            </div>
          </div>
        );
      })}
      {hint && (
        <svg className={`t48-hint t48-${hint}`} viewBox="0 0 24 24">
          <path d="M12 18V6m-5 5 5-5 5 5" />
        </svg>
      )}
    </div>
  );
}

// The frame gives a board a box of its shape, which `cqw` measures.
const STYLES = `
  .t48 { position: relative; border: 1.2cqw solid transparent; border-radius: 4cqw; background: #7f83a633; }
  .t48-place { position: absolute; display: grid; width: 25%; height: 25%; }
  .t48-place > div { margin: 1.2cqw; border-radius: 2.4cqw; background: #7f83a633; }
  .t48-tile { display: grid; place-items: center; font-weight: 800; box-shadow: inset 0 -0.8cqw #0002; }
  .t48-hint {
    position: absolute; inset: 0; width: 14%; margin: auto; border-radius: 50%; background: #1b1f36;
    box-shadow: 0 0 0 0.8cqw #fff; fill: none; stroke: #fff; stroke-width: 2.4; stroke-linecap: round; stroke-linejoin: round;
  }
  .t48-right { rotate: 90deg; }
  .t48-down { rotate: 180deg; }
  .t48-left { rotate: 270deg; }
  @media (prefers-reduced-motion: no-preference) {
    .t48-place { transition: translate 0.1s ease-out; }
    .t48-tile { animation: t48-arrive 0.14s 0.09s backwards; }
    .t48-merger { animation-name: t48-merge; }
  }
  @keyframes t48-arrive { from { scale: 0; } }
  @keyframes t48-merge { from { scale: 0; } 60% { scale: 1.14; } }`;
