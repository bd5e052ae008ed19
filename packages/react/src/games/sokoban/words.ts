import type { SokobanState as State } from '@gamelets/core/sokoban';
import { placeOf } from '../../shell/geometry';
import type { Narration } from '../../shell/kit';
import type { Translate } from '../../shell/messages';
import { areaAround, cellsOf } from './area';
import type { SOKOBAN_MESSAGES } from './messages';
import { surveyBoxes } from './survey';

type T = Translate<typeof SOKOBAN_MESSAGES>;

const MAX_SIDE_READ_WHOLE = 32;
/** Odd, so that the player has its middle square. */
const WINDOW_SIDE = 11;

function locate(state: State, who: 'player' | 'box', cell: number, t: T): string {
  const [column, row] = placeOf(state, cell);
  return t(`sokoban.${who}At`, { row: row + 1, column: column + 1 });
}

function describeProgress(state: State, t: T): string {
  const { placed, stuck } = surveyBoxes(state);
  const progress = t('sokoban.placed', { placed, boxes: state.boxes.length });
  return stuck.size > 0 ? `${progress} ${t('sokoban.stuck')}` : progress;
}

/** The board line by line; of a huge one, the part round the player. */
export function describeBoard(state: State, t: T): string[] {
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

export function narrate(before: State, after: State, t: T): Narration {
  const player = locate(after, 'player', after.player, t);
  const box = after.boxes.find((cell, index) => cell !== before.boxes[index]);
  if (box === undefined) return { text: player, cue: 'step' };
  return {
    text: `${locate(after, 'box', box, t)} ${describeProgress(after, t)} ${player}`,
    cue: after.squares[box] === 'goal' ? 'score' : 'push',
  };
}
