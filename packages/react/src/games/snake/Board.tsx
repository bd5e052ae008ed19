import type { Direction } from '@gamelets/core';
import { useMemo, useRef, type ReactElement } from 'react';
import { Canvas } from '../../frame/canvas/Canvas';
import { placeOf } from '../../frame/geometry';
import { usePlayerState } from '../../frame/hooks';
import { useGestures } from '../../frame/useGestures';
import { shareOf, type Point } from '../../input/pointer';
import { createArtist, type Extras, type Kit } from './artist';
import type { SnakeSprite } from './brushes';
import type { SnakeFrame } from './definition';

interface BoardProps {
  readonly frame: SnakeFrame;
  readonly sprites?: { readonly [Name in SnakeSprite]?: string };
  readonly createExtras?: (kit: Kit) => Extras;
}

export function Board({ frame, sprites, createExtras }: BoardProps): ReactElement {
  const { player, router, t } = frame;
  const [columns, rows] = usePlayerState(player, ({ state }) => [state.columns, state.rows]);
  const artist = useMemo(() => createArtist(createExtras), [createExtras]);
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
      router.tap(direction);
      return 'more';
    },
    onTap(point) {
      const canvas = field.current?.querySelector('canvas');
      if (canvas) router.tap(sideOf(canvas, point));
    },
  });
  return (
    <Canvas
      frame={frame}
      field={field}
      artist={artist}
      width={columns}
      height={rows}
      sprites={sprites}
      label={t('snake.board')}
    />
  );
}
