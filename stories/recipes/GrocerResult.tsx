import { useGameState } from '@gamelets/react';
import { useGameController } from '@gamelets/react/parts';
import * as Dialog from '@radix-ui/react-dialog';
import type { ReactElement } from 'react';
import { GrocerButton } from './GrocerButton';

/** A receipt for the game that has ended. It goes as the next game or a replay begins. */
export function GrocerResult({ unit }: { readonly unit: string }): ReactElement | null {
  const { outcome, score, best } = useGameState(
    useGameController(),
    ({ status, showing, summary, best }) => ({
      outcome: showing === 'play' && (status === 'won' || status === 'lost') && status,
      score: summary.score,
      best,
    }),
  );
  if (!outcome) return null;
  return (
    <Dialog.Root defaultOpen>
      <Dialog.Portal>
        <Dialog.Overlay className="grocer-shade" />
        <Dialog.Content className="grocer-receipt">
          <span className="grocer-logo">
            Pip <i>&amp;</i> Crate
          </span>
          <Dialog.Title>{outcome === 'won' ? 'All in order!' : 'That’s your lot'}</Dialog.Title>
          <Dialog.Description>Thank you for lending a hand.</Dialog.Description>
          <dl>
            <dt>{unit}</dt>
            <dd>{score}</dd>
            <dt>Your best</dt>
            <dd>{best ?? '–'}</dd>
          </dl>
          <GrocerButton command="next" look="main" />
          <GrocerButton command="playAgain" look={outcome === 'won' ? 'plain' : 'main'} />
          <GrocerButton command="watch" />
          <Dialog.Close className="grocer-button grocer-close" aria-label="Close">
            ×
          </Dialog.Close>
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
