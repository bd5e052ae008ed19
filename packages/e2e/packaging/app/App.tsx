import { GameError, slidingPuzzle, snake, sokoban, starWar, verifyReplay } from '@gamelets/core';
import type { Game, Replay, Summary } from '@gamelets/core';
import { SlidingPuzzle, Snake, Sokoban } from '@gamelets/react';
import { StarWar } from '@gamelets/react/star-war';
import { zhCN } from '@gamelets/react/zh-CN';
import { StrictMode, useState } from 'react';

const LEVEL = '######\n#@$ .#\n######';
const TILES = [1, 2, 3, 4, 5, 6, 0, 7, 8];
/** One on which the ship is soon hit. */
const STAR_WAR_SEED = 165;

export function App() {
  const [reports, setReports] = useState<Record<string, string>>({});
  const report = (name: string, text: string) => setReports((old) => ({ ...old, [name]: text }));

  function savedAndVerified<O, S, A, M extends Summary>(game: Game<O, S, A, M>) {
    const onEnd = ({ outcome, replay }: { outcome: string; replay: Replay }) => {
      const player = replay.log.length > 0 ? 'the player' : 'nobody';
      const verdict = verifyReplay(game, replay, { expect: replay.setup as O });
      report(game.id, `${outcome} by ${player}, ${verdict.ok ? 'verified' : verdict.error.code}`);
    };
    return { storageKey: 'games', onEnd };
  }

  return (
    <StrictMode>
      <div style={{ display: 'grid', gridTemplateColumns: 'repeat(3, 380px)', gap: 16 }}>
        <Sokoban level={LEVEL} {...savedAndVerified(sokoban)} />
        <SlidingPuzzle size={3} tiles={TILES} {...savedAndVerified(slidingPuzzle)} />
        <Snake size={9} tickMs={500} edges="walls" {...savedAndVerified(snake)} />
        <StarWar mode="arcade" lives={1} seed={STAR_WAR_SEED} {...savedAndVerified(starWar)} />
        {/* Refused by code that loads on demand, which must throw core's own class too. */}
        <Snake
          messages={zhCN}
          replay="not a replay"
          onError={(error) => report('error', error instanceof GameError ? error.code : 'foreign')}
        />
      </div>
      {Object.entries(reports).map(([name, text]) => (
        <output key={name} name={name}>
          {text}
        </output>
      ))}
    </StrictMode>
  );
}
