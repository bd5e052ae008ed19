import { useMemo, useRef, type ReactElement } from 'react';
import { placeOf } from '../../boards/geometry';
import { ghostOf } from '../../boards/ghost';
import { Description } from '../../boards/Description';
import { HowToBegin } from '../../boards/Prompt';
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
import { Goal } from './Goal';
import { Ground } from './Ground';
import { captionOf } from './levels/caption';
import type { SokobanPlayerState } from './levels/state';
import { artist } from './pieces';
import type { SokobanTypes } from './types';
import { useCamera } from './useCamera';
import { usePointing } from './usePointing';
import { describeBoard } from './words';

const CELL_PX = 88;
const CLASSIC_CELL_PX = 60;
/** Squares drawn beyond each edge of the view, which a glide uncovers. */
const OVERSCAN = 2;

/** The browser's work on a move grows with the number of elements, so more boxes share theirs. */
const MAX_SEPARATE_BOXES = 100;

/** Odd, so that it begins on a whole square. */
function drawnSpan(visibleSpan: number): number {
  return (Math.ceil(visibleSpan) + 2 * OVERSCAN) | 1;
}

export function Board(): ReactElement {
  const { report } = usePlayer();
  const { t, props } = useConfig<SokobanTypes>();
  const { cellSize = 0, sprites } = props;
  const [state, rival, hinted] = usePlayerState(
    (now: SokobanPlayerState) => [shownState(now), ghostOf(now)?.state, hintedMoves(now)] as const,
  );
  const { chapter, credit } = usePlayerState(captionOf);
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
      ? { x: view.left + across, y: view.top + down }
      : undefined;
  });

  const isCrowded = state.boxes.length > MAX_SEPARATE_BOXES;
  const tools = useModule(
    fetchTools,
    hinted || grip || camera.isZoomedOut !== undefined ? 'now' : isCrowded && 'soon',
  );
  const AllBoxes = isCrowded && tools ? tools.Crowd : Boxes;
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
      <div ref={field} data-part="field" data-chapter={isClassic ? undefined : chapter}>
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
            <AllBoxes state={state} areas={[drawn]} draw={draw} />
            {rival && (
              <g data-part="rival" {...at(rival.player)}>
                {draw('player', undefined, rival.facing)}
              </g>
            )}
            <g data-part="player" data-facing={facing} {...at(player)}>
              <g>{draw('player', undefined, facing)}</g>
            </g>
            <g data-part="effects" />
            {grip && tools && <tools.HeldBox grip={grip} draw={draw} />}
            {hinted && tools && <tools.HintTrail state={state} actions={hinted} />}
          </g>
        </svg>
        <Description lines={describeBoard(state, t)} />
        {tools && <tools.ZoomButton camera={camera} />}
      </div>
      <Goal />
      <HowToBegin />
      {credit && <div data-part="credit">{credit}</div>}
    </>
  );
}
