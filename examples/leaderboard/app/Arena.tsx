'use client';

import { snake } from '@gamelets/core';
import { Snake, useGame } from '@gamelets/react';
import { useRouter } from 'next/navigation';
import { useEffect, useState, type ReactElement } from 'react';
import { OPTIONS, type Receipt, type Round, type Score } from '../lib/rules';
import { ScoreForm } from './ScoreForm';
import { ScoreList } from './ScoreList';
import { Watching } from './Watching';

const DATE = new Intl.DateTimeFormat('en-US', { dateStyle: 'full', timeZone: 'UTC' });

/** The game beside the list. Only the player's next start changes the round, and so the day. */
export function Arena({ firstRound }: { firstRound: Round }): ReactElement {
  const [round, setRound] = useState(firstRound);
  const [nextRound, setNextRound] = useState<Round>();
  const [receipt, setReceipt] = useState<Receipt>();
  const [name, setName] = useState('');
  const [watched, setWatched] = useState<Score>();
  const [firstTicket] = useState(firstRound.ticket);
  const { ticket } = round;
  const router = useRouter();

  /** Once a game is posted its ticket is used up, so playing again takes the next. */
  function takeNextRound(): void {
    if (!nextRound) return;
    setRound(nextRound);
    setNextRound(undefined);
    setReceipt(undefined);
  }

  const game = useGame(snake, { ...OPTIONS, seed: ticket.seed }, { onStart: takeNextRound });

  function spendTicket(next: Round, accepted?: Receipt): void {
    // Or Back would bring this page from the router's cache, with a ticket that is used up.
    router.refresh();
    const { status } = game.getState();
    // The player may have begun again while the post was on its way, with the ticket that it used.
    if (status === 'playing' || status === 'paused') return setRound(next);
    setNextRound(next);
    setReceipt(accepted);
  }

  // A new seed waits on its start screen, but the player has pressed Play again already.
  useEffect(() => {
    if (ticket !== firstTicket) game.start();
  }, [game, ticket, firstTicket]);

  return (
    <>
      <header>
        <h1>{DATE.format(new Date(ticket.day))}</h1>
        <p>
          Eat all you can in {OPTIONS.timeLimitMs / 1000} seconds. The server replays your game to
          find its score.
        </p>
      </header>
      <div className="arena">
        {watched && (
          <Watching key={watched.id} entry={watched} onStop={() => setWatched(undefined)} />
        )}
        {/* Hidden and not unmounted, so that a paused game or a form is still there afterwards. */}
        <Snake
          controller={game}
          hidden={!!watched}
          endScreen={(result) => (
            <ScoreForm
              {...{ ticket, result, receipt, name }}
              onNameChange={setName}
              onTicketSpent={spendTicket}
            />
          )}
        />
        <ScoreList scores={(receipt ?? round).scores} own={receipt?.entry} onWatch={setWatched} />
      </div>
    </>
  );
}
