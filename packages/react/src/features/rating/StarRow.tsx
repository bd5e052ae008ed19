import type { ReactElement } from 'react';
import { useConfig } from '../../parts/context';
import { usePlayerState } from '../../parts/hooks';
import { ratingOf } from './par';

export function StarRow(): ReactElement | null {
  const { t } = useConfig();
  const rating = usePlayerState(ratingOf);
  if (!rating) return null;
  return (
    <span data-part="stars" role="img" aria-label={t('stars', { stars: rating.stars })}>
      {[1, 2, 3].map((star) => (
        <i key={star} data-earned={star <= rating.stars || undefined}>
          {star <= rating.stars ? '★' : '☆'}
        </i>
      ))}
    </span>
  );
}
