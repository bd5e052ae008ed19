import type { ReactElement } from 'react';
import { translator } from '../../player/translate';
import type { SlidingPuzzleFrame } from './definition';
import { SLIDING_PUZZLE_OPTION_MESSAGES } from './option-messages';
import { Picture, PICTURE_SIDE } from './Picture';
import type { Gallery } from './useGallery';

interface ThumbnailsProps {
  readonly frame: SlidingPuzzleFrame;
  readonly pictures: Gallery['pictures'];
  /** Absent while the board shows a photo. */
  readonly chosen?: string;
  onChoose(name: string): void;
}

/** A button for each built-in picture. */
export function Thumbnails({ frame, pictures, chosen, onChoose }: ThumbnailsProps): ReactElement {
  const t = translator(SLIDING_PUZZLE_OPTION_MESSAGES, frame.props);
  return (
    <div data-part="pictures" role="group" aria-label={frame.t('sliding-puzzle.pictures')}>
      {[...pictures].map(([name, layers]) => (
        <button
          key={name}
          type="button"
          data-part="button"
          aria-label={t(`sliding-puzzle.${name}`)}
          aria-pressed={name === chosen}
          onClick={() => onChoose(name)}
        >
          <svg viewBox={`0 0 ${PICTURE_SIDE} ${PICTURE_SIDE}`} aria-hidden>
            <Picture layers={layers} />
          </svg>
        </button>
      ))}
    </div>
  );
}
