import type { ReactElement, ReactNode } from 'react';
import { primaryOf, type Command } from '../input/intents';
import { resultOf } from '../store/session';
import type { GameStatus } from '../store/types';
import { Button } from './Button';
import type { Host } from './useHost';

export function titleOf({ engine: { game }, t }: Host, status: GameStatus): string {
  if (status === 'ready') return t(`${game.id}.title`);
  return t(status === 'won' && !game.tickMs ? 'solved' : status);
}

export function verdictOf({ engine, t }: Host): string {
  const { summary, isNewBest } = engine.getState();
  const verdict = t(`${engine.game.id}.verdict`, { ...summary });
  return isNewBest ? `${verdict} · ${t('newBest')}` : verdict;
}

function Content({ host, status }: { host: Host; status: GameStatus }): ReactNode {
  const { engine, t, props } = host;
  const { error, guest } = engine.getState();
  const hasEnded = status === 'won' || status === 'lost';
  if (hasEnded && props.endScreen !== undefined) {
    const { endScreen } = props;
    return (
      <div data-part="end-screen">
        {typeof endScreen === 'function' ? endScreen(resultOf(engine)) : endScreen}
      </div>
    );
  }
  return (
    <>
      <div data-part="title">{titleOf(host, status)}</div>
      <div data-part="text" role={status === 'error' ? 'alert' : undefined}>
        {status === 'ready' && t(`${engine.game.id}.help`)}
        {status === 'error' && (guest?.error ?? error)?.message}
        {hasEnded && verdictOf(host)}
      </div>
    </>
  );
}

interface OverlayProps {
  readonly host: Host;
  readonly status: GameStatus;
  readonly commands: readonly Command[];
  readonly children?: ReactNode;
}

/** The screen over the board whenever a game is not being played. */
export function Overlay({ host, status, commands, children }: OverlayProps): ReactElement {
  return (
    <div data-part="overlay">
      <div data-part="card">
        <Content host={host} status={status} />
        <div data-part="actions">
          {commands.map((command) => (
            <Button
              key={command.intent}
              host={host}
              command={command}
              look={command === primaryOf(commands) ? 'primary' : 'secondary'}
            />
          ))}
        </div>
        {children}
      </div>
    </div>
  );
}
