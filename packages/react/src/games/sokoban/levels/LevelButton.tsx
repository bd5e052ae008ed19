import type { ReactElement, Ref } from 'react';
import { rate, starsText } from '../../../features/rating/stars';
import { useConfig } from '../../../parts/context';
import { Icon } from '../../../parts/Icon';
import { PAUSE_ICON } from '../../../player/icons';
import { STAR_LIMITS } from '../stars';
import type { Collection } from './collection';
import { Thumbnail } from './Thumbnail';

const LOCK_ICON = 'M5 11h14v9H5zm3 0V8a4 4 0 0 1 8 0v3';

interface LevelButtonProps {
  readonly collection: Collection;
  readonly index: number;
  /** Undefined if it is unsolved, and null if it took help. */
  readonly best?: number | null;
  readonly isOpen: boolean;
  readonly isLocked: boolean;
  readonly isInProgress: boolean;
  /** Given to the one button that Tab stops at. */
  readonly cursorRef?: Ref<HTMLButtonElement>;
  onPick(): void;
}

export function LevelButton(props: LevelButtonProps): ReactElement {
  const { collection, index, best, isOpen, isLocked, isInProgress, cursorRef, onPick } = props;
  const { t } = useConfig();
  const { title, author, board, par } = collection.levels[index];
  const number = index + 1;
  const isSolved = best !== undefined;
  const rating = isSolved && par ? rate(best, par, STAR_LIMITS) : undefined;
  const label = [
    t('sokoban.numbered', { number }),
    title !== String(number) && title,
    author && author !== collection.author && t('sokoban.author', { author }),
    isLocked && t('sokoban.locked'),
    isInProgress && t('sokoban.inProgress'),
    isSolved && (best ? t('sokoban.solvedIn', { moves: best }) : t('sokoban.solvedWithHelp')),
    rating && t('stars', { stars: rating.stars }),
    par && t('par', { par }),
  ]
    .filter(Boolean)
    .join(' · ');
  return (
    <button
      ref={cursorRef}
      type="button"
      data-part="button"
      tabIndex={cursorRef ? 0 : -1}
      title={label}
      aria-label={label}
      aria-current={isOpen || undefined}
      // The arrow keys still pass over it.
      aria-disabled={isLocked || undefined}
      onClick={isLocked ? undefined : onPick}
    >
      {isLocked ? <Icon path={LOCK_ICON} /> : <Thumbnail board={board} />}
      {isInProgress && (
        <span data-part="in-progress">
          <Icon path={PAUSE_ICON} />
        </span>
      )}
      <span>
        {isSolved && !rating ? `${number} ✓` : number}
        {rating && <span data-part="stars"> {starsText(rating)}</span>}
      </span>
    </button>
  );
}
