import { Snake, Sokoban, type SnakeProps } from '@gamelets/react';
import '@gamelets/react/styles.css';
import { useState, type ReactElement } from 'react';
import { STYLES } from './grocer-styles';
import { GrocerLayout } from './GrocerLayout';

const GAMES = ['Orchard run', 'Stock room'] as const;

export function Greengrocer({ messages }: Pick<SnakeProps, 'messages'>): ReactElement {
  const [game, setGame] = useState<(typeof GAMES)[number]>(GAMES[0]);
  // With no overlay, the start, pause and end screens are the layout's to draw.
  const shared = {
    storageKey: 'pip-and-crate',
    theme: 'light',
    hideParts: ['overlay'],
    className: 'grocer-game',
    messages,
  } as const;

  return (
    <div className="grocer">
      <style>{STYLES}</style>
      <div className="grocer-top">
        <span className="grocer-logo">
          Pip <i>&amp;</i> Crate
        </span>
        <div className="grocer-games" role="group" aria-label="Game">
          {GAMES.map((name) => (
            <button key={name} aria-pressed={name === game} onClick={() => setGame(name)}>
              {name}
            </button>
          ))}
        </div>
      </div>
      {game === 'Orchard run' ? (
        <Snake {...shared} size={15} food="plain" edges="walls" tickMs={150}>
          <GrocerLayout
            title={game}
            help="Pick every apple that you can, and mind the hedge."
            unit="Apples"
            tools={['pause', 'sound']}
          />
        </Snake>
      ) : (
        <Sokoban {...shared}>
          <GrocerLayout
            title={game}
            help="The van is in. Push each crate onto its mark."
            unit="Steps"
            tools={['undo', 'restart', 'hint', 'levels']}
          />
        </Sokoban>
      )}
    </div>
  );
}
