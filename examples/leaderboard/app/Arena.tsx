'use client';

import { Snake, type SnakeHandle } from '@gamelets/react';
import { useRef, useState, type ReactElement } from 'react';
import type { Challenge, Score } from '../lib/rules';
import { ScoreForm } from './ScoreForm';
import { ScoreList } from './ScoreList';

interface ArenaProps {
  readonly challenge: Challenge;
  readonly scores: readonly Score[];
}

/** The game beside the list. The same component plays a listed game back. */
export function Arena({ challenge, scores }: ArenaProps): ReactElement {
  const game = useRef<SnakeHandle>(null);
  const [watched, setWatched] = useState<Score>();

  function watch(score?: Score): void {
    setWatched(score);
    game.current?.element?.scrollIntoView({ block: 'nearest' });
  }

  return (
    <div className="arena">
      <Snake
        {...challenge.options}
        ref={game}
        replay={watched?.replay}
        endScreen={(result) => <ScoreForm day={challenge.day} result={result} />}
      />
      <ScoreList scores={scores} watched={watched} onWatch={watch} />
    </div>
  );
}
