import { memo, type ReactElement } from 'react';
import { areaAround, cellsOf, patchesOver, placesOf, type Area } from './area';
import { STUCK_MARK } from './art';
import { Boxes, type BoxesProps } from './Boxes';
import { paint, type Draw } from './pieces';
import { surveyBoxes } from './survey';

const MARKS = { none: ' ', box: '$', onGoal: '*', stuck: 'x' };

interface BoxPatchProps extends Area {
  /** One of `MARKS` for each square, row by row. As text, it compares by value. */
  readonly marks: string;
  readonly draw: Draw;
}

/** The boxes of a patch that is out of the player's reach, in one path for each colour. */
const BoxPatch = /* @__PURE__ */ memo(function BoxPatch({ marks, draw, ...area }: BoxPatchProps) {
  const [loose, placed, stuck] = [MARKS.box, MARKS.onGoal, MARKS.stuck].map((mark) =>
    placesOf(mark, marks, area),
  );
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

const keyOf = ({ left, top }: Area): string => `${left} ${top}`;

/** A great many boxes, of which only those near the player can glide. */
export function Crowd({ state, areas, draw }: BoxesProps): ReactElement {
  const { boxNumbers, stuck } = surveyBoxes(state);
  const near = patchesOver(state, areaAround(state, state.player, 3, 3));
  const nearKeys = new Set(near.map(keyOf));
  const far = areas
    .flatMap((area) => patchesOver(state, area))
    .filter((each) => !nearKeys.has(keyOf(each)));

  function markOf(cell: number): string {
    if (!boxNumbers[cell]) return MARKS.none;
    if (stuck.has(cell)) return MARKS.stuck;
    return state.squares[cell] === 'goal' ? MARKS.onGoal : MARKS.box;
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
      <Boxes state={state} areas={near} draw={draw} />
    </>
  );
}
