import { useGameState } from '@gamelets/react';
import { Board, Pad, useGameController } from '@gamelets/react/parts';
import type { ReactElement } from 'react';
import { GrocerButton } from './GrocerButton';
import { GrocerResult } from './GrocerResult';

interface GrocerLayoutProps {
  readonly title: string;
  readonly help: string;
  /** What the score counts. */
  readonly unit: string;
  readonly tools: readonly string[];
}

function Score({ unit }: { readonly unit: string }): ReactElement {
  const { score, best } = useGameState(useGameController(), ({ summary, best }) => ({
    score: summary.score,
    best,
  }));
  return (
    <dl className="grocer-score">
      <div>
        <dt>{unit}</dt>
        <dd>{score}</dd>
      </div>
      <div>
        <dt>Best</dt>
        <dd>{best ?? '–'}</dd>
      </div>
    </dl>
  );
}

/** Over the board whenever the game waits for the player. */
function Curtain(): ReactElement | null {
  const isWaiting = useGameState(
    useGameController(),
    ({ status, showing }) =>
      showing === 'play' && ['ready', 'paused', 'won', 'lost'].includes(status),
  );
  if (!isWaiting) return null;
  return (
    <div className="grocer-curtain">
      {['start', 'resume', 'next', 'playAgain'].map((command) => (
        <GrocerButton key={command} command={command} look="main" />
      ))}
    </div>
  );
}

/** It knows no game: the parts and hooks read the one that it is a child of. */
export function GrocerLayout({ title, help, unit, tools }: GrocerLayoutProps): ReactElement {
  return (
    <>
      <div className="grocer-words">
        <h2>{title}</h2>
        <p>{help}</p>
      </div>
      <Score unit={unit} />
      <Board className="grocer-board" />
      <Curtain />
      <div className="grocer-tools">
        {tools.map((command) => (
          <GrocerButton key={command} command={command} look="tool" />
        ))}
      </div>
      <Pad className="grocer-pad" />
      <GrocerResult unit={unit} />
    </>
  );
}
