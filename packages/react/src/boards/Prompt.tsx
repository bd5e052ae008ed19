import type { ReactElement } from 'react';
import { useConfig } from '../parts/context';
import { usePlayerState } from '../parts/hooks';
import { isInPlay } from '../player/state';

interface PromptProps {
  readonly kind: 'goal' | 'mouse' | 'touch';
  readonly message: string;
}

/** A line over a board that is in play. A screen reader has the game's description instead. */
export function Prompt({ kind, message }: PromptProps): ReactElement | null {
  const { t, props } = useConfig();
  if (!usePlayerState(isInPlay) || props.hideParts?.includes('overlay')) return null;
  return (
    <div data-part="prompt" data-kind={kind} aria-hidden>
      {t(message)}
    </div>
  );
}

/** For a puzzle that nobody has moved in. The stylesheet shows one line, until the game has focus. */
export function HowToBegin(): ReactElement | null {
  return usePlayerState(({ hasStarted }) => hasStarted) ? null : (
    <>
      <Prompt kind="mouse" message="clickToBegin" />
      <Prompt kind="touch" message="tapToBegin" />
    </>
  );
}
