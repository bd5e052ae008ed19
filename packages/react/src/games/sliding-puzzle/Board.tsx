import type { Direction } from '@gamelets/core';
import { useRef, type ReactElement } from 'react';
import { Description } from '../../boards/Description';
import { placeOf } from '../../boards/geometry';
import { HowToBegin } from '../../boards/Prompt';
import { toUserSpace } from '../../boards/svg';
import { useGestures } from '../../boards/useGestures';
import { useImages } from '../../boards/useImages';
import { hintedMoves } from '../../features/hints';
import type { Point } from '../../input/pointer';
import { useConfig, usePlayer } from '../../parts/context';
import { usePlayerState } from '../../parts/hooks';
import { useModule } from '../../parts/on-demand';
import { useUniqueId } from '../../parts/useUniqueId';
import { shownState, shownStatus, type PlayerState } from '../../player/state';
import { CENTRE, cropOf } from './crop';
import { slideFrom, slides } from './moves';
import { numbersOf } from './numbers';
import { endPeek, isPeeking } from './peek';
import { photoUrl } from './photo';
import { PICTURE_SIDE, Picture } from './Picture';
import { TILE, Tile } from './Tile';
import type { SlidingPuzzleTypes } from './types';
import { useGallery } from './useGallery';
import { describeBoard } from './words';

export function Board(): ReactElement {
  const player = usePlayer<SlidingPuzzleTypes>();
  const { props, t } = useConfig<SlidingPuzzleTypes>();
  const { state, status, hint, isPeek, photo, chosenNumbers } = usePlayerState(
    (now: PlayerState<SlidingPuzzleTypes>) => ({
      state: shownState(now),
      status: shownStatus(now),
      hint: hintedMoves(now)?.[0],
      isPeek: isPeeking(now),
      photo: photoUrl.of(now),
      chosenNumbers: numbersOf(now),
    }),
  );
  const url = photo || props.image || undefined;
  const image = useImages({ puzzle: url }, player.report).puzzle;
  const layers = useGallery(!url)?.layers;
  const position = photo ? CENTRE : (props.imagePosition ?? CENTRE);
  const numbers = image === null ? 'only' : chosenNumbers;
  const svg = useRef<SVGSVGElement>(null);
  const pictureId = useUniqueId();
  const { rows, columns, tiles } = state;
  const [width, height] = [columns * TILE, rows * TILE];
  const isWhole = isPeek || status === 'ready' || state.outcome === 'won';
  const hasPicture = numbers !== 'only';
  const extent = image?.width ? image : { width: PICTURE_SIDE, height: PICTURE_SIDE };
  const effects = useModule(() => import('./effects'), hint && 'now');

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
      if (isPeek) endPeek(player);
      else player.play(svg.current?.clientWidth ? slideAt(point) : slideTile(target));
    },
    onSwipe(direction, from) {
      if (isPeek) return endPeek(player);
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
        {hint && !isWhole && effects && (
          <effects.TileHint state={state} direction={hint.direction} />
        )}
      </svg>
      <HowToBegin />
      {status !== 'ready' && <Description lines={describeBoard(state, t)} />}
    </>
  );
}
