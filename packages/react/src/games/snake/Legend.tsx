import type { SnakeFoodKind } from '@gamelets/core/snake';
import type { ReactElement } from 'react';
import { useConfig } from '../../parts/context';
import { usePlayerState } from '../../parts/hooks';
import type { PlayerState } from '../../player/state';
import { FOOD_SHAPES } from './foods';
import type { SnakeTypes } from './types';

/** What each of the four foods does, where they are mixed. */
export function Legend(): ReactElement | null {
  const { props, t } = useConfig<SnakeTypes>();
  const { sprites } = props;
  const isMixed = usePlayerState(({ run }: PlayerState<SnakeTypes>) => run.setup.food === 'mixed');
  if (!isMixed) return null;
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
          {t(`snake.${kind}`)}
        </span>
      ))}
    </div>
  );
}
