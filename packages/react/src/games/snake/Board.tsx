import type { Direction } from '@gamelets/core';
import { useMemo, useRef, type ReactElement } from 'react';
import { Canvas } from '../../boards/canvas/Canvas';
import { placeOf } from '../../boards/geometry';
import { useEffectsModule } from '../../boards/useEffectsModule';
import { useGestures } from '../../boards/useGestures';
import { shareOf, type Point } from '../../input/pointer';
import { routerOf } from '../../input/router';
import { useConfig, usePlayer } from '../../parts/context';
import { usePlayerState } from '../../parts/hooks';
import { useWaitForArt } from '../../parts/on-demand';
import { shownState, type PlayerState } from '../../player/state';
import { createArtist } from './artist';
import type { SnakeTypes } from './types';

export function Board(): ReactElement {
  const player = usePlayer<SnakeTypes>();
  const { props, t } = useConfig<SnakeTypes>();
  const [columns, rows, hasModeArt] = usePlayerState((state: PlayerState<SnakeTypes>) => {
    const { columns, rows, mode } = shownState(state);
    return [columns, rows, !!mode] as const;
  });
  const effects = useEffectsModule(() => import('./effects'), hasModeArt);
  useWaitForArt(hasModeArt && !effects);
  const artist = useMemo(() => createArtist(effects?.createExtras), [effects]);
  const field = useRef<HTMLDivElement>(null);

  /** The side of the snake's head that a point is on. */
  function sideOf(canvas: Element, point: Point): Direction {
    const { state } = player.getState().run;
    const [column, row] = placeOf(state, state.body[0]);
    const { x, y } = shareOf(canvas, point);
    if (state.direction === 'up' || state.direction === 'down') {
      return x * columns < column + 0.5 ? 'left' : 'right';
    }
    return y * rows < row + 0.5 ? 'up' : 'down';
  }

  useGestures(field, {
    onSwipe(direction) {
      routerOf(player).tap(direction);
      return 'more';
    },
    onTap(point) {
      const canvas = field.current?.querySelector('canvas');
      if (canvas) routerOf(player).tap(sideOf(canvas, point));
    },
  });
  return (
    <Canvas
      field={field}
      artist={artist}
      width={columns}
      height={rows}
      sprites={props.sprites}
      label={t('snake.board')}
    />
  );
}
