import { useMemo, useRef, type ReactElement } from 'react';
import { placeOf } from '../../boards/geometry';
import { ghostOf } from '../../boards/ghost';
import { Description } from '../../boards/Description';
import { toUserSpace, useSvgPosition } from '../../boards/svg';
import { useImages } from '../../boards/useImages';
import { hintedMoves } from '../../features/hints';
import { useConfig, usePlayer } from '../../parts/context';
import { usePlayerState } from '../../parts/hooks';
import { useModule } from '../../parts/on-demand';
import { shownState } from '../../player/state';
import { areaAround } from './area';
import { CELL } from './art';
import { Boxes } from './Boxes';
import { fetchTools } from './fetch-tools';
import { Ground } from './Ground';
import { openLevelOf, type SokobanPlayerState } from './levels/state';
import { artist } from './pieces';
import type { SokobanTypes } from './types';
import { useCamera } from './useCamera';
import { usePointing } from './usePointing';
import { describeBoard } from './words';
import { ZoomButton } from './ZoomButton';

const CELL_PX = 88;
const CLASSIC_CELL_PX = 60;
/** Squares drawn beyond each edge of the view, which a glide uncovers. */
const OVERSCAN = 2;

/** Odd, so that it begins on a whole square. */
function drawnSpan(visibleSpan: number): number {
  return (Math.ceil(visibleSpan) + 2 * OVERSCAN) | 1;
}

function creditOf(state: SokobanPlayerState): string {
  const level = state.show ? undefined : openLevelOf(state);
  return [level?.title, level?.author].filter(Boolean).join(' · ');
}

export function Board(): ReactElement {
  const { report } = usePlayer();
  const { t, props } = useConfig<SokobanTypes>();
  const { cellSize = 0, sprites } = props;
  const [state, rival, hinted, credit] = usePlayerState(
    (now: SokobanPlayerState) =>
      [shownState(now), ghostOf(now)?.state, hintedMoves(now), creditOf(now)] as const,
  );
  const { rows, columns, squares, player, facing } = state;
  const isClassic = props.theme === 'classic';
  const cellPx = cellSize > 0 ? cellSize : isClassic ? CLASSIC_CELL_PX : CELL_PX;
  const svg = useRef<SVGSVGElement>(null);
  const camera = useCamera(svg, state, cellPx);
  const { view } = camera;
  const translate = useSvgPosition();
  const field = useRef<HTMLDivElement>(null);
  const grip = usePointing(field, state, (point) => {
    const { x, y } = toUserSpace(svg.current, point);
    const [across, down] = [x / CELL, y / CELL];
    return across >= 0 && across < view.columns && down >= 0 && down < view.rows
      ? Math.floor(view.top + down) * columns + Math.floor(view.left + across)
      : -1;
  });

  const tools = useModule(fetchTools, !!hinted && 'now');
  const images = useImages(sprites, report);
  const draw = useMemo(() => artist(isClassic, images), [isClassic, images]);
  const drawn = areaAround(state, player, drawnSpan(view.columns), drawnSpan(view.rows));
  // Nothing glides from one level into the next.
  const levelKey = useMemo(() => squares.join(), [squares]);
  const at = (cell: number): ReturnType<typeof translate> => {
    const [column, row] = placeOf(state, cell);
    return translate(column * CELL, row * CELL);
  };

  return (
    <>
      <div ref={field} data-part="field">
        <svg
          ref={svg}
          width={view.columns * cellPx}
          height={view.rows * cellPx}
          viewBox={`0 0 ${view.columns * CELL} ${view.rows * CELL}`}
          role="img"
          aria-label={t('sokoban.board', { rows, columns })}
        >
          <g key={levelKey} data-part="camera" {...translate(-view.left * CELL, -view.top * CELL)}>
            <Ground state={state} area={drawn} draw={draw} />
            <Boxes state={state} area={drawn} draw={draw} />
            {rival && (
              <g data-part="rival" {...at(rival.player)}>
                {draw('player', undefined, rival.facing)}
              </g>
            )}
            <g data-part="player" data-facing={facing} {...at(player)}>
              <g>{draw('player', undefined, facing)}</g>
            </g>
            <g data-part="effects" />
            {[grip?.box, grip?.over].map(
              (cell = -1, index) =>
                cell >= 0 && (
                  <rect
                    key={index}
                    data-part="grip"
                    width={CELL}
                    height={CELL}
                    rx="5"
                    {...at(cell)}
                  />
                ),
            )}
            {hinted && tools && <tools.HintTrail state={state} actions={hinted} />}
          </g>
        </svg>
        <Description lines={describeBoard(state, t)} />
        <ZoomButton camera={camera} />
      </div>
      {credit && <div data-part="credit">{credit}</div>}
    </>
  );
}
