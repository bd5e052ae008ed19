import type { ReactElement, ReactNode } from 'react';
import type { Command } from '../input/commands';
import { hasEnded } from '../player/state';
import { coverCommands } from './commands';
import type { Frame } from './frame';
import { usePlayerState } from './hooks';
import { Overlay } from './Overlay';
import type { Rating } from './rating';

/** The width that a game asks for where its parent shrinks to fit. */
const NATURAL_WIDTH = 560;

interface StageProps {
  readonly frame: Frame;
  /** The buttons of the player's own screen. */
  readonly commands: readonly Command[];
  readonly rating?: Rating;
  readonly startContent?: ReactNode;
  readonly children: ReactNode;
}

/** The board, and the screens over it. */
export function Stage({
  frame,
  commands,
  rating,
  startContent,
  children,
}: StageProps): ReactElement {
  const { player, definition, props } = frame;
  const [shownStatus, status, mode, lacksArt, ratio] = usePlayerState(
    player,
    (shown, state) =>
      [
        shown.status,
        state.status,
        state.mode.kind,
        state.isWaitingForArt && shown.status === 'playing',
        definition.aspectRatio?.(shown.state) ?? 1,
        // These are selected only so that a new error is rendered.
        state.error,
        state.mode.kind !== 'play' && state.mode.error,
      ] as const,
  );
  const cover = lacksArt ? 'loading' : shownStatus;
  const hasCover = cover === 'loading' || cover === 'error';
  const isOwn = mode === 'play';
  const hasScreen = isOwn ? !hasCover && status !== 'playing' : hasEnded(status);
  const height = Math.round(NATURAL_WIDTH / ratio);

  return (
    <div data-part="stage">
      {/* Gives the stage its shape without a style attribute, which a strict CSP blocks. */}
      <svg
        data-part="sizer"
        width={NATURAL_WIDTH}
        height={height}
        viewBox={`0 0 ${ratio} 1`}
        aria-hidden
      />
      <div data-part="board">{children}</div>
      {hasScreen && !props.hideParts?.includes('overlay') && (
        <Overlay
          key={status}
          frame={frame}
          status={status}
          commands={commands}
          rating={rating}
          isHidden={!isOwn}
        >
          {status === 'ready' && startContent}
        </Overlay>
      )}
      {hasCover && (
        <Overlay key={cover} frame={frame} status={cover} commands={coverCommands(frame)} />
      )}
    </div>
  );
}
