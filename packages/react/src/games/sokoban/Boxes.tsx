import type { SokobanState } from '@gamelets/core/sokoban';
import { memo, type ReactElement } from 'react';
import { areaAround, cellsOf, patchesOver, type Area } from './area';
import { STUCK_MARK } from './art';
import { Box } from './Box';
import { paint, type Draw } from './pieces';
import { surveyBoxes } from './survey';

/** The browser's work on a move grows with the number of elements, so more boxes share theirs. */
const MAX_SEPARATE_BOXES = 100;

const MARKS = { none: ' ', box: '$', onGoal: '*', stuck: 'x' };

interface BoxPatchProps extends Area {
  /** One of `MARKS` for each square, row by row. As text, it compares by value. */
  readonly marks: string;
  readonly draw: Draw;
}

/** The boxes of a patch that is out of the player's reach, in one path for each colour. */
const BoxPatch = /* @__PURE__ */ memo(function BoxPatch({
  left,
  top,
  columns,
  marks,
  draw,
}: BoxPatchProps) {
  const placesOf = (mark: string): [column: number, row: number][] =>
    [...marks].flatMap((each, at) =>
      each === mark ? [[left + (at % columns), top + Math.floor(at / columns)]] : [],
    );
  const [loose, placed, stuck] = [MARKS.box, MARKS.onGoal, MARKS.stuck].map(placesOf);
  return (
    <>
      {loose.length > 0 && <g data-part="box">{draw('box', loose)}</g>}
      {placed.length > 0 && (
        <g data-part="box" data-on-goal>
          {draw('boxOnGoal', placed)}
        </g>
      )}
      {stuck.length > 0 && (
        <g data-part="box" data-stuck>
          {draw('box', stuck)}
          {paint(STUCK_MARK, stuck)}
        </g>
      )}
    </>
  );
});

interface BoxesProps {
  readonly state: SokobanState;
  readonly area: Area;
  readonly draw: Draw;
}

const keyOf = ({ left, top }: Area): string => `${left} ${top}`;

/** The boxes of at least `area`. Of a great many, only those near the player can glide. */
export function Boxes({ state, area, draw }: BoxesProps): ReactElement {
  const { boxes, columns, squares, player } = state;
  const { boxNumbers, stuck } = surveyBoxes(state);
  const isCrowded = boxes.length > MAX_SEPARATE_BOXES;
  const near = isCrowded ? patchesOver(state, areaAround(state, player, 3, 3)) : [area];
  const nearKeys = new Set(near.map(keyOf));
  const far = isCrowded
    ? patchesOver(state, area).filter((each) => !nearKeys.has(keyOf(each)))
    : [];

  function markOf(cell: number): string {
    if (!boxNumbers[cell]) return MARKS.none;
    if (stuck.has(cell)) return MARKS.stuck;
    return squares[cell] === 'goal' ? MARKS.onGoal : MARKS.box;
  }

  return (
    <>
      {far.map((patch) => (
        <BoxPatch
          key={keyOf(patch)}
          {...patch}
          marks={cellsOf(state, patch).flat().map(markOf).join('')}
          draw={draw}
        />
      ))}
      {near
        .flatMap((patch) => cellsOf(state, patch).flat())
        .filter((cell) => boxNumbers[cell])
        // Boxes keep their order in the page, so that each glides from where it was.
        .sort((a, b) => boxNumbers[a] - boxNumbers[b])
        .map((cell) => (
          <Box
            key={boxNumbers[cell]}
            cell={cell}
            column={cell % columns}
            row={Math.floor(cell / columns)}
            isOnGoal={squares[cell] === 'goal'}
            isStuck={stuck.has(cell)}
            draw={draw}
          />
        ))}
    </>
  );
}
