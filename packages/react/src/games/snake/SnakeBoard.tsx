import type { Direction } from '@gamelets/core';
import type { ReactElement } from 'react';
import { useGestures, type Point } from '../../input/pointer';
import { Canvas } from '../../shell/canvas/Canvas';
import { SNAKE_ARTIST, type SnakeSprite } from './artist';
import type { SnakeHost } from './kit';

interface SnakeBoardProps {
  readonly host: SnakeHost;
  readonly sprites?: { readonly [Name in SnakeSprite]?: string };
}

export function SnakeBoard({ host, sprites }: SnakeBoardProps): ReactElement {
  const { engine, t } = host;
  const turn = (direction: Direction): true => {
    engine.play([{ type: 'turn', direction }]);
    return true;
  };

  /** A tap turns the snake toward that side of its head. */
  const turnToward = ({ x, y }: Point): void => {
    const box = engine.controller.element?.querySelector('canvas')?.getBoundingClientRect();
    const { body, columns, direction } = engine.getState().state;
    if (!box) return;
    const cellPx = box.width / columns;
    if (direction === 'up' || direction === 'down') {
      turn(x < box.left + ((body[0] % columns) + 0.5) * cellPx ? 'left' : 'right');
    } else {
      turn(y < box.top + (Math.floor(body[0] / columns) + 0.5) * cellPx ? 'up' : 'down');
    }
  };

  const gestures = useGestures({ onSwipe: turn, onTap: turnToward });
  return (
    <Canvas
      host={host}
      artist={SNAKE_ARTIST}
      sprites={sprites}
      label={t('snake.board')}
      {...gestures}
    />
  );
}
