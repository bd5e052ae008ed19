import type { SnakeFoodKind } from '@gamelets/core/snake';
import type { ReactElement } from 'react';
import { FOOD_SHAPES } from './foods';
import type { SnakeFrame } from './definition';

interface LegendProps {
  readonly frame: SnakeFrame;
  readonly sprites?: { readonly [Name in SnakeFoodKind]?: string };
}

/** What each of the four foods does. */
export function Legend({ frame, sprites }: LegendProps): ReactElement {
  return (
    <div data-part="legend">
      {(Object.keys(FOOD_SHAPES) as SnakeFoodKind[]).map((kind) => (
        <span key={kind}>
          <svg viewBox="0 0 24 24" width="24" height="24" data-food={kind} aria-hidden>
            {sprites?.[kind] ? (
              <image href={sprites[kind]} width="24" height="24" />
            ) : (
              <path d={FOOD_SHAPES[kind]} />
            )}
          </svg>
          {frame.t(`snake.${kind}`)}
        </span>
      ))}
    </div>
  );
}
