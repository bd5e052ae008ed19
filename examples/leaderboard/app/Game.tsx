import { encodeReplay, snake, type SnakeOptions } from '@gamelets/core';
import { Snake, useGame } from '@gamelets/react';
import type { Ticket } from '@gamelets/server';
import { useState, type ReactElement } from 'react';
import { OPTIONS, type Score } from '../lib/rules';
import { EarlierPost } from './EarlierPost';
import { PlayButton } from './PlayButton';
import { ScoreForm } from './ScoreForm';
import { usePosts } from './usePosts';

interface GameProps {
  readonly isHidden: boolean;
  onPosted(standing: Score): void;
}

export function Game({ isHidden, onPosted }: GameProps): ReactElement {
  const [token, setToken] = useState('');
  const [name, setName] = useState('');
  const [best, setBest] = useState(0);
  const raiseBest = ({ score }: { score: number }): void => setBest((old) => Math.max(old, score));
  const game = useGame(snake, OPTIONS, { onEnd: raiseBest });
  const { posts, send } = usePosts((standing) => {
    raiseBest(standing);
    onPosted(standing);
  });
  const post = posts.get(token);
  const earlierPosts = [...posts.values()].filter(
    ({ status, submission }) => status !== 'posted' && submission.token !== token,
  );

  function begin(ticket: Ticket<SnakeOptions>): void {
    setToken(ticket.token);
    game.restart(ticket.options);
  }

  return (
    <div className="game" hidden={isHidden}>
      <p className="best">
        Your best <b>{best}</b>
      </p>
      <Snake
        controller={game}
        // The first two would begin a game without a new ticket. The list has its own Watch.
        disableCommands={['playAgain', 'restart', 'quit', 'watch']}
        startScreen={
          <div className="start-screen">
            <p>Steer with the arrow keys, or swipe. The walls are deadly.</p>
            <PlayButton label="Start" look="primary" onTicket={begin} />
          </div>
        }
        endScreen={({ score, replay }) => (
          <div className="end-screen">
            <ScoreForm
              score={score}
              post={post}
              name={name}
              onNameChange={setName}
              onPost={() => send({ token, name, replay: encodeReplay(replay) })}
            />
            <PlayButton
              label="Play again"
              look={post?.status === 'posted' ? 'primary' : 'plain'}
              onTicket={begin}
            />
          </div>
        )}
      />
      {earlierPosts.map((earlier) => (
        <EarlierPost
          key={earlier.submission.token}
          post={earlier}
          onRetry={() => send(earlier.submission)}
        />
      ))}
    </div>
  );
}
