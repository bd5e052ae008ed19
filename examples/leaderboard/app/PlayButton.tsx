import type { SnakeOptions } from '@gamelets/core';
import type { Ticket } from '@gamelets/server';
import { useState, type ReactElement } from 'react';
import { fetchTicket } from '../lib/requests';

interface PlayButtonProps {
  readonly label: string;
  readonly look: 'plain' | 'primary';
  onTicket(ticket: Ticket<SnakeOptions>): void;
}

/** A ticket's time runs from its issue, so it is fetched only as its game starts. */
export function PlayButton({ label, look, onTicket }: PlayButtonProps): ReactElement {
  const [isPending, setIsPending] = useState(false);
  const [problem, setProblem] = useState('');

  async function play(): Promise<void> {
    if (isPending) return;
    setIsPending(true);
    setProblem('');
    await fetchTicket().then(onTicket, (error: Error) => setProblem(error.message));
    setIsPending(false);
  }

  return (
    <>
      {/* `disabled` would drop the focus. */}
      <button className={look} aria-disabled={isPending} onClick={play}>
        {isPending ? 'Starting…' : label}
      </button>
      {problem && <p role="alert">{problem}</p>}
    </>
  );
}
