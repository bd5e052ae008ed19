import type { ReactElement, ReactNode } from 'react';
import { primaryOf, type Command } from '../input/commands';
import { hasEnded } from '../player/state';
import type { GameStatus } from '../player/types';
import { Button } from './Button';
import { isBadChallenge, isGated, passGate } from './commands';
import type { Frame } from './frame';
import { usePlayerState } from './hooks';
import type { Rating } from './rating';
import { Result } from './Result';
import { ownText, titleOf } from './words';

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

function Content({ frame, status, rating }: Omit<OverlayProps, 'commands'>): ReactNode {
  const { player, props, t } = frame;
  const { error, mode, occasion } = player.getState();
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
      {status === 'ready' && (
        <div data-part="text">
          {occasion.rival
            ? t('rivalToBeat', { score: occasion.rival.summary.score })
            : ownText(frame, 'help')}
        </div>
      )}
      {status === 'error' && (
        <div data-part="text" role="alert">
          {isBadChallenge(frame)
            ? t('challengeFailed')
            : (mode.kind === 'play' ? error : mode.error)?.message}
        </div>
      )}
      {hasEnded(status) && <Result frame={frame} rating={rating} />}
    </>
  );
}

interface OverlayProps {
  readonly frame: Frame;
  readonly status: GameStatus;
  readonly commands?: readonly Command[];
  readonly rating?: Rating;
  /** Out of sight but mounted, so that a host's screen keeps its state. */
  readonly isHidden?: boolean;
  readonly children?: ReactNode;
}

/** The screen over the board whenever a game is not being played. */
export function Overlay({
  frame,
  status,
  commands = [],
  rating,
  isHidden,
  children,
}: OverlayProps): ReactElement {
  return (
    <div data-part="overlay" hidden={isHidden}>
      {status === 'ready' && isGated(frame) ? (
        <StartScreen frame={frame} />
      ) : (
        <div data-part="card">
          <Content frame={frame} status={status} rating={rating} />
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
