import { useMemo, useRef, type ReactElement } from 'react';
import { Lazy } from '../../shell/Lazy';
import { Description } from '../../shell/puzzle/Description';
import { toUserSpace, useTranslation } from '../../shell/puzzle/svg';
import { useImages } from '../../shell/useImages';
import { useEngineState } from '../../store/hooks';
import { areaAround, cellsOf, placeOf } from './area';
import { ART, CELL, CLASSIC_ART, FACES, STUCK_MARK, type Layers, type Piece } from './art';
import type { SokobanHost } from './kit';
import type { SokobanProps } from './props';
import { surveyBoxes } from './survey';
import { useCamera } from './useCamera';
import { usePointing } from './usePointing';
import { describeBoard } from './words';

const CELL_PX = 88;
const CLASSIC_CELL_PX = 60;
/** Squares drawn beyond each edge of the view, which a glide uncovers. */
const OVERSCAN = 2;

type Places = readonly (readonly [column: number, row: number])[];

function paint(layers: Layers, places: Places = [[0, 0]]): ReactElement[] {
  return layers.map(([path, fill], layer) => (
    <path
      key={layer}
      fill={fill}
      d={places.map(([x, y]) => `M${x * CELL} ${y * CELL}${path}`).join('')}
    />
  ));
}

interface BoardProps extends Pick<SokobanProps, 'cellSize' | 'sprites'> {
  readonly host: SokobanHost;
}

export function Board({ host, cellSize, sprites }: BoardProps): ReactElement {
  const { engine, t, props } = host;
  const [state, hinted, isPlayable] = useEngineState(
    engine,
    (view) => [view.state, view.hinted, !view.guest && view.status === 'playing'] as const,
  );
  const { rows, columns, squares, player, facing } = state;
  const isClassic = props.theme === 'classic';
  const cellPx = cellSize && cellSize > 0 ? cellSize : isClassic ? CLASSIC_CELL_PX : CELL_PX;
  const images = useImages(sprites, engine.report);
  const svg = useRef<SVGSVGElement>(null);
  const view = useCamera(svg, state, cellPx);
  const translate = useTranslation();
  const [grip, pointing] = usePointing(host, state, (point) => {
    const { x, y } = toUserSpace(svg.current, point);
    const [across, down] = [x / CELL, y / CELL];
    return across >= 0 && across < view.columns && down >= 0 && down < view.rows
      ? Math.floor(view.top + down) * columns + Math.floor(view.left + across)
      : -1;
  });

  // Odd spans begin on whole squares.
  const drawnSpan = (span: number): number => (Math.ceil(span) + 2 * OVERSCAN) | 1;
  const cells = cellsOf(
    state,
    areaAround(state, player, drawnSpan(view.columns), drawnSpan(view.rows)),
  ).flat();

  const [firstCell, lastCell] = [cells[0], cells.at(-1)];
  const pictures = useMemo(() => {
    const draw = (piece: Piece, places: Places = [[0, 0]]): ReactElement[] =>
      images[piece]
        ? places.map(([x, y]) => (
            <image
              key={[x, y].join()}
              href={images[piece]?.src}
              x={x * CELL}
              y={y * CELL}
              width={CELL}
              height={CELL}
            />
          ))
        : paint((isClassic ? CLASSIC_ART : ART)[piece], places);
    return { draw, box: draw('box'), boxOnGoal: draw('boxOnGoal') };
  }, [images, isClassic]);
  const ground = useMemo(
    () =>
      (['floor', 'goal', 'wall'] as const).map((piece) => (
        <g key={piece} data-part={piece}>
          {pictures.draw(
            piece,
            cells
              .filter(
                (cell) =>
                  squares[cell] === piece || (piece === 'floor' && squares[cell] === 'goal'),
              )
              .map((cell) => placeOf(state, cell)),
          )}
        </g>
      )),
    // eslint-disable-next-line react-hooks/exhaustive-deps -- its corners stand for `cells`
    [pictures, squares, firstCell, lastCell],
  );

  const { boxNumbers, stuck } = surveyBoxes(state);
  // Boxes keep their order in the page, so that each glides from where it was.
  const boxes = cells
    .filter((cell) => boxNumbers[cell])
    .sort((a, b) => boxNumbers[a] - boxNumbers[b]);
  const at = (cell: number): ReturnType<typeof translate> => {
    const [column, row] = placeOf(state, cell);
    return translate(column * CELL, row * CELL);
  };

  return (
    <>
      <svg
        ref={svg}
        width={view.columns * cellPx}
        height={view.rows * cellPx}
        viewBox={`0 0 ${view.columns * CELL} ${view.rows * CELL}`}
        role="img"
        aria-label={t('sokoban.board', { rows, columns })}
        {...(isPlayable && pointing)}
      >
        <g
          key={state.boxes.length + ' ' + squares.length}
          data-part="camera"
          {...translate(-view.left * CELL, -view.top * CELL)}
        >
          {ground}
          {boxes.map((cell) => (
            <g
              key={boxNumbers[cell]}
              data-part="box"
              data-on-goal={squares[cell] === 'goal' || undefined}
              data-stuck={stuck.has(cell) || undefined}
              {...at(cell)}
            >
              {squares[cell] === 'goal' ? pictures.boxOnGoal : pictures.box}
              {stuck.has(cell) && paint(STUCK_MARK)}
            </g>
          ))}
          <g data-part="player" data-facing={facing} {...at(player)}>
            {images.player || isClassic ? (
              pictures.draw('player')
            ) : (
              <g transform={facing === 'left' ? `matrix(-1 0 0 1 ${CELL} 0)` : undefined}>
                {paint([...ART.player, ...FACES[facing]])}
              </g>
            )}
          </g>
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
          {hinted && (
            <Lazy
              load={() => import('./HintTrail')}
              props={{ state, actions: hinted }}
              onError={engine.report}
            />
          )}
        </g>
      </svg>
      <Description lines={describeBoard(state, t)} />
    </>
  );
}
