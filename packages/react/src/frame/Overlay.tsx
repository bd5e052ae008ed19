import type { ReactElement, ReactNode } from 'react';
import { primaryOf, type Command } from '../input/commands';
import { hasEnded } from '../player/state';
import type { GameStatus } from '../player/types';
import { Button } from './Button';
import { isGated, passGate } from './commands';
import type { Frame } from './frame';
import { usePlayerState } from './hooks';
import { ownText, titleOf, verdictOf } from './words';

function StartScreen({ frame }: { frame: Frame }): ReactElement {
  const { startScreen } = frame.props;
  const best = usePlayerState(frame.player, (shown) => shown.best);
  const start = (): void => passGate(frame);
  return (
    <div data-part="start-screen">
      {typeof startScreen === 'function' ? startScreen({ start, best }) : startScreen}
    </div>
  );
}

function Content({ frame, status }: { frame: Frame; status: GameStatus }): ReactNode {
  const { player, props } = frame;
  const { error, mode } = player.getState();
  const { endScreen } = props;
  if (hasEnded(status) && endScreen !== undefined) {
    return (
      <div data-part="end-screen">
        {typeof endScreen === 'function' ? endScreen(player.getResult()) : endScreen}
      </div>
    );
  }
  return (
    <>
      <div data-part="title">{titleOf(frame, status)}</div>
      <div data-part="text" role={status === 'error' ? 'alert' : undefined}>
        {status === 'ready' && ownText(frame, 'help')}
        {status === 'error' && (mode.kind === 'play' ? error : mode.error)?.message}
        {hasEnded(status) && verdictOf(frame)}
      </div>
    </>
  );
}

interface OverlayProps {
  readonly frame: Frame;
  readonly status: GameStatus;
  readonly commands?: readonly Command[];
  /** Out of sight but mounted, so that a host's screen keeps its state. */
  readonly isHidden?: boolean;
  readonly children?: ReactNode;
}

/** The screen over the board whenever a game is not being played. */
export function Overlay({
  frame,
  status,
  commands = [],
  isHidden,
  children,
}: OverlayProps): ReactElement {
  return (
    <div data-part="overlay" hidden={isHidden}>
      {status === 'ready' && isGated(frame) ? (
        <StartScreen frame={frame} />
      ) : (
        <div data-part="card">
          <Content frame={frame} status={status} />
          <div data-part="actions">
            {commands.map((command) => (
              <Button
                key={command.intent}
                frame={frame}
                command={command}
                look={command === primaryOf(commands) ? 'primary' : 'secondary'}
              />
            ))}
          </div>
          {children}
        </div>
      )}
    </div>
  );
}
