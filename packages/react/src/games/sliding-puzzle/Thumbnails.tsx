import type { ReactElement } from 'react';
import { useConfig, usePlayer } from '../../parts/context';
import { usePlayerState } from '../../parts/hooks';
import { removePhoto } from './choose-photo';
import { photoUrl } from './photo';
import { Picture, PICTURE_SIDE } from './Picture';
import type { SlidingPuzzleTypes } from './types';
import { useGallery } from './useGallery';

/** A button for each built-in picture. */
export function Thumbnails(): ReactElement | null {
  const player = usePlayer<SlidingPuzzleTypes>();
  const { props, t } = useConfig<SlidingPuzzleTypes>();
  const hasPhoto = !!usePlayerState(photoUrl.of);
  const gallery = useGallery(!props.image, true);
  if (!gallery) return null;

  function choose(name: string): void {
    player.remember('picture', () => name);
    if (props.allowFiles) removePhoto(player);
    player.setPanel();
  }

  return (
    <div data-part="pictures" role="group" aria-label={t('sliding-puzzle.pictures')}>
      {[...gallery.pictures].map(([name, layers]) => (
        <button
          key={name}
          type="button"
          data-part="button"
          aria-label={t(`sliding-puzzle.${name}`)}
          aria-pressed={!hasPhoto && name === gallery.chosen}
          onClick={() => choose(name)}
        >
          <svg viewBox={`0 0 ${PICTURE_SIDE} ${PICTURE_SIDE}`} aria-hidden>
            <Picture layers={layers} />
          </svg>
        </button>
      ))}
    </div>
  );
}
