import type { ReactElement, ReactNode } from 'react';
import { findCommand } from '../player/commands';
import { CONFIRM } from '../player/keys';
import { bestOf, hasEnded } from '../player/state';
import type { GameStatus } from '../player/types';
import { stableStringify } from '../player/values';
import { cardTextOf } from './card-text';
import { Command } from './Command';
import { useConfig, usePlayer } from './context';
import { Contributions } from './Contributions';
import type { CardText } from './feature';
import { usePlayerState } from './hooks';
import { Result } from './Result';
import { useCommands } from './useCommand';

function isSameText(a: CardText, b: CardText): boolean {
  return stableStringify(a) === stableStringify(b);
}

function HostStartScreen(): ReactElement {
  const player = usePlayer();
  const { startScreen } = useConfig().props;
  const best = usePlayerState(bestOf);
  const start = (): void => void player.run('start');
  return (
    <div data-part="start-screen">
      {typeof startScreen === 'function' ? startScreen({ start, best }) : startScreen}
    </div>
  );
}

function Words({ status }: { readonly status: GameStatus }): ReactNode {
  const player = usePlayer();
  const { endScreen } = useConfig().props;
  const card = usePlayerState((state) => cardTextOf(state, status), isSameText);
  if (hasEnded(status) && endScreen !== undefined) {
    return (
      <div data-part="end-screen">
        {typeof endScreen === 'function' ? endScreen(player.getResult()) : endScreen}
      </div>
    );
  }
  return (
    <>
      <div data-part="title">{card.title}</div>
      {hasEnded(status) ? (
        <Result {...card} />
      ) : (
        card.text && (
          <div data-part="text" role={status === 'error' ? 'alert' : undefined}>
            {card.text}
          </div>
        )
      )}
    </>
  );
}

function Actions(): ReactElement {
  const primary = usePlayerState((state) => findCommand(state, CONFIRM)?.name);
  return (
    <div data-part="actions">
      {useCommands('card').map(({ name }) => (
        <Command key={name} name={name} look={name === primary ? 'primary' : 'secondary'} />
      ))}
    </div>
  );
}

interface CardProps {
  readonly status: GameStatus;
  /** Out of sight but mounted, so that a host's screen keeps its state. */
  readonly isHidden?: boolean;
}

/** The screen over the board whenever a game is not being played. */
export function Card({ status, isHidden }: CardProps): ReactElement {
  const { startScreen } = useConfig().props;
  return (
    <div data-part="overlay" hidden={isHidden}>
      {status === 'ready' && startScreen ? (
        <HostStartScreen />
      ) : (
        <div data-part="card">
          <Words status={status} />
          {status === 'ready' && <Contributions to="StartChoice" />}
          {!isHidden && <Actions />}
          {status === 'ready' && <Contributions to="StartCard" />}
        </div>
      )}
    </div>
  );
}
