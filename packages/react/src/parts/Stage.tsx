import type { ReactElement } from 'react';
import { hasEnded, shownState, shownStatus, type PlayerState } from '../player/state';
import { Card } from './Card';
import { useConfig, useRoot } from './context';
import { usePlayerState } from './hooks';

/** The width that a game asks for where its parent shrinks to fit. */
const NATURAL_WIDTH = 560;

export function aspectRatioOf(state: PlayerState): number {
  return state.definition.aspectRatio?.(shownState(state)) ?? 1;
}

/** What hides the board, whatever is on show. */
function coverOf(state: PlayerState): 'loading' | 'error' | undefined {
  const status = shownStatus(state);
  if (status === 'playing' && state.isWaitingForArt) return 'loading';
  return status === 'loading' || status === 'error' ? status : undefined;
}

/** The game's look, and the cards over it. */
export function Stage(): ReactElement {
  const { board } = useRoot();
  const { hideParts } = useConfig().props;
  const [status, isOwnGame, cover, ratio] = usePlayerState(
    (state) => [state.status, !state.show, coverOf(state), aspectRatioOf(state)] as const,
  );
  const hasCard = isOwnGame ? !cover && status !== 'playing' : hasEnded(status);

  return (
    <div data-part="stage">
      {/* Gives the stage its shape without a style attribute, which a strict CSP blocks. */}
      <svg
        data-part="sizer"
        width={NATURAL_WIDTH}
        height={Math.round(NATURAL_WIDTH / ratio)}
        viewBox={`0 0 ${ratio} 1`}
        aria-hidden
      />
      <div data-part="scene">
        <div data-part="board">{board}</div>
        {hasCard && !hideParts?.includes('overlay') && (
          <Card key={status} status={status} isHidden={!isOwnGame} />
        )}
        {cover && <Card key={cover} status={cover} />}
      </div>
    </div>
  );
}
