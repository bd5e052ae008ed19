import type { SokobanEvent, SokobanState as State } from '@gamelets/core/sokoban';
import { placeOf } from '../../boards/geometry';
import type { Translate } from '../../player/translate';
import { areaAround, cellsOf } from './area';
import { surveyBoxes } from './survey';

const MAX_SIDE_READ_WHOLE = 32;
/** Odd, so that the player has its middle square. */
const WINDOW_SIDE = 11;

function locate(state: State, who: 'player' | 'box', cell: number, t: Translate): string {
  const [column, row] = placeOf(state, cell);
  return t(`sokoban.${who}At`, { row: row + 1, column: column + 1 });
}

function describeProgress(state: State, t: Translate): string {
  const { placed, stuck } = surveyBoxes(state);
  const progress = t('sokoban.placed', { placed, boxes: state.boxes.length });
  return stuck.size > 0 ? `${progress} ${t('sokoban.stuck')}` : progress;
}

/** The board line by line; of a huge one, the part round the player. */
export function describeBoard(state: State, t: Translate): string[] {
  const { rows, columns, squares, player } = state;
  const { boxNumbers, stuck } = surveyBoxes(state);
  const side = Math.max(rows, columns) > MAX_SIDE_READ_WHOLE ? WINDOW_SIDE : Infinity;
  const area = areaAround(state, player, side, side);
  const nameOf = (cell: number): string => {
    const who = cell === player ? 'player' : boxNumbers[cell] > 0 && 'box';
    if (!who) return t(`sokoban.${squares[cell]}`);
    if (stuck.has(cell)) return t('sokoban.stuckBox');
    return t(`sokoban.${who}${squares[cell] === 'goal' ? 'OnGoal' : ''}`);
  };
  return [
    locate(state, 'player', player, t),
    describeProgress(state, t),
    ...(area.left > 0 ? [t('sokoban.window', { column: area.left + 1 })] : []),
    ...cellsOf(state, area).map((cells, row) =>
      t('boardRow', { row: area.top + row + 1, cells: cells.map(nameOf).join(t('listSeparator')) }),
    ),
  ];
}

export function describePosition(state: State, t: Translate): string {
  return `${locate(state, 'player', state.player, t)} ${describeProgress(state, t)}`;
}

/** Where a step left the player and, if it pushed one, the box. */
export function describeStep(events: readonly SokobanEvent[], state: State, t: Translate): string {
  const player = locate(state, 'player', state.player, t);
  const push = events.filter((event) => event.type === 'push').at(-1);
  if (!push) return player;
  return `${locate(state, 'box', push.cell, t)} ${describeProgress(state, t)} ${player}`;
}
