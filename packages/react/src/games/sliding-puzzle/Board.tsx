import type { Direction } from '@gamelets/core';
import { useRef, type ReactElement } from 'react';
import { placeOf } from '../../boards/geometry';
import { usePlayerState } from '../../parts/hooks';
import { Description } from '../../boards/Description';
import { HintArrow } from '../../boards/HintArrow';
import { toUserSpace } from '../../boards/svg';
import { useGestures } from '../../boards/useGestures';
import { CLOSE } from '../../input/commands';
import { useUniqueId } from '../../parts/useUniqueId';
import type { Point } from '../../input/pointer';
import { cropOf, type ImagePosition } from './crop';
import type { SlidingPuzzleFrame } from './definition';
import { gapOf, slideFrom, slides } from './moves';
import { PICTURE_SIDE, Picture } from './Picture';
import type { Layer } from './pictures';
import { TILE, Tile } from './Tile';
import { describeBoard } from './words';

/** Whether tiles show their numbers over the picture, the picture alone, or numbers alone. */
export type SlidingPuzzleNumbers = 'on' | 'off' | 'only';

/** From the gap to the tile that would move in each direction. */
const TO_TILE = { up: [0, 1], down: [0, -1], left: [1, 0], right: [-1, 0] };

interface BoardProps {
  readonly frame: SlidingPuzzleFrame;
  /** A built-in picture. */
  readonly layers?: readonly Layer[];
  /** The host's or the player's picture, once it has loaded. */
  readonly image?: HTMLImageElement | null;
  /** The point of it that cropping keeps. */
  readonly position: ImagePosition;
  readonly numbers: SlidingPuzzleNumbers;
  /** Shows the finished picture in place of the tiles. */
  readonly isPeeking: boolean;
}

export function Board({
  frame: { player, router, t },
  layers,
  image,
  position,
  numbers,
  isPeeking,
}: BoardProps): ReactElement {
  const [state, status, hint] = usePlayerState(
    player,
    (shown, { help }) =>
      [shown.state, shown.status, help?.kind === 'hint' && help.plan?.[0]] as const,
  );
  const svg = useRef<SVGSVGElement>(null);
  const pictureId = useUniqueId();
  const { rows, columns, tiles } = state;
  const [width, height] = [columns * TILE, rows * TILE];
  const isWhole = isPeeking || status === 'ready' || state.outcome === 'won';
  const hasPicture = numbers !== 'only';
  const extent = image?.width ? image : { width: PICTURE_SIDE, height: PICTURE_SIDE };
  const [gapColumn, gapRow] = gapOf(state);

  const slideAt = (point: Point): ReturnType<typeof slideFrom> => {
    const { x, y } = toUserSpace(svg.current, point);
    return slideFrom(player.getState().run.state, Math.floor(x / TILE), Math.floor(y / TILE));
  };
  /** A host's unit tests click a tile that has no place on any screen. */
  const slideTile = (target: Element): ReturnType<typeof slideFrom> => {
    const tile = Number(target.closest('[data-tile]')?.getAttribute('data-tile'));
    return slideFrom(state, ...placeOf(state, tiles.indexOf(tile)));
  };
  const isOnPiece = (from: Point, direction: Direction): boolean =>
    slideAt(from)[0]?.direction === direction;
  useGestures(svg, {
    onTap(point, target) {
      if (isPeeking) router.tap(CLOSE);
      else player.play(svg.current?.clientWidth ? slideAt(point) : slideTile(target));
    },
    onSwipe(direction, from) {
      if (isPeeking) return void router.tap(CLOSE);
      player.play(isOnPiece(from, direction) ? slideAt(from) : slides(direction, 1));
    },
    isOnPiece,
  });

  return (
    <>
      <svg
        ref={svg}
        viewBox={`0 0 ${width} ${height}`}
        role="img"
        aria-label={t('sliding-puzzle.board', { rows, columns })}
      >
        <pattern id={pictureId} patternUnits="userSpaceOnUse" width={width} height={height}>
          <svg
            viewBox={cropOf(extent, { width, height }, position)}
            width={width}
            height={height}
            aria-hidden
          >
            {image && <image href={image.src} width={extent.width} height={extent.height} />}
            {layers && <Picture layers={layers} />}
          </svg>
        </pattern>
        <rect data-part="tray" width={width} height={height} />
        {tiles.map((_, home) => {
          // Tiles keep their order in the page, so that each glides from where it was.
          const tile = (home + 1) % tiles.length;
          if (tile === 0 && !isWhole) return null;
          const [homeColumn, homeRow] = placeOf(state, home);
          const [column, row] = isWhole
            ? [homeColumn, homeRow]
            : placeOf(state, tiles.indexOf(tile));
          return (
            <Tile
              key={`${columns} ${tile}`}
              tile={tile}
              x={homeColumn * TILE}
              y={homeRow * TILE}
              dx={(column - homeColumn) * TILE}
              dy={(row - homeRow) * TILE}
              pictureId={hasPicture ? pictureId : undefined}
              hasNumber={tile > 0 && numbers !== 'off'}
            />
          );
        })}
        <g data-part="effects" />
        {isWhole && hasPicture && (
          <rect data-part="picture" width={width} height={height} fill={`url(#${pictureId})`} />
        )}
        {hint && !isWhole && (
          <HintArrow
            x={(gapColumn + TO_TILE[hint.direction][0] + 0.5) * TILE}
            y={(gapRow + TO_TILE[hint.direction][1] + 0.5) * TILE}
            radius={22}
            direction={hint.direction}
          />
        )}
      </svg>
      {status !== 'ready' && <Description lines={describeBoard(state, t)} />}
    </>
  );
}
