import type { ReactElement, Ref } from 'react';
import { Icon } from '../../../parts/Icon';
import { starsText } from '../../../features/rating/stars';
import type { SokobanFrame } from '../definition';
import { optionTranslator } from '../remarks';
import type { Collection } from './selection';
import { rateBest } from './stars';
import { Thumbnail } from './Thumbnail';

const LOCK_ICON = 'M5 11h14v9H5zm3 0V8a4 4 0 0 1 8 0v3';

interface LevelButtonProps {
  readonly frame: SokobanFrame;
  readonly collection: Collection;
  readonly index: number;
  /** Undefined if it is unsolved, and null if it took help. */
  readonly best?: number | null;
  readonly isOpen: boolean;
  readonly isLocked: boolean;
  /** Given to the one button that Tab stops at. */
  readonly cursorRef?: Ref<HTMLButtonElement>;
  onPick(): void;
}

export function LevelButton(props: LevelButtonProps): ReactElement {
  const { frame, collection, index, best, isOpen, isLocked, cursorRef, onPick } = props;
  const t = optionTranslator(frame);
  const { title, author, board, par } = collection.levels[index];
  const number = index + 1;
  const isSolved = best !== undefined;
  const rating = isSolved && par ? rateBest(best, par) : undefined;
  const label = [
    t('sokoban.numbered', { number }),
    title !== String(number) && title,
    author && author !== collection.author && t('sokoban.author', { author }),
    isLocked && t('sokoban.locked'),
    isSolved && (best ? t('sokoban.solvedIn', { moves: best }) : t('sokoban.solvedWithHelp')),
    rating && frame.t('stars', { stars: rating.stars }),
    par && frame.t('par', { par }),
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
      <span>
        {isSolved && !rating ? `${number} ✓` : number}
        {rating && <span data-part="stars"> {starsText(rating)}</span>}
      </span>
    </button>
  );
}
