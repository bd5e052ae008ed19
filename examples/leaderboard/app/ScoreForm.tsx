import { encodeReplay, type Replay } from '@gamelets/core';
import { useEffect, useRef, useState, type FormEvent, type ReactElement } from 'react';
import { MAX_NAME_LENGTH, type Receipt, type Round, type Ticket } from '../lib/rules';

interface ScoreFormProps {
  readonly ticket: Ticket;
  readonly result: { readonly score: number; readonly replay: Replay };
  readonly receipt?: Receipt;
  /** Held by the page, so that it lasts from one game to the next. */
  readonly name: string;
  onNameChange(name: string): void;
  /** Without a receipt, the ticket was used or out of date already. */
  onTicketSpent(next: Round, receipt?: Receipt): void;
}

/** An end screen fades in a moment after the game ends, and takes no focus until it shows. */
async function focusOnceShown(element: HTMLElement | null): Promise<void> {
  const fades = document
    .getAnimations()
    .filter(({ effect }) => (effect as KeyframeEffect).target?.contains(element));
  await Promise.allSettled(fades.map(({ finished }) => finished));
  element?.focus();
}

export function ScoreForm(props: ScoreFormProps): ReactElement {
  const { ticket, result, receipt, name, onNameChange, onTicketSpent } = props;
  const [problem, setProblem] = useState('');
  const [isPending, setIsPending] = useState(false);
  const field = useRef<HTMLInputElement>(null);
  const status = useRef<HTMLParagraphElement>(null);
  // Focus goes from the game to the name, and on to the rank when the name's field goes.
  useEffect(() => void focusOnceShown((receipt ? status : field).current), [receipt]);

  async function post(event: FormEvent): Promise<void> {
    event.preventDefault();
    if (isPending) return;
    setIsPending(true);
    try {
      const { day, key } = ticket;
      const response = await fetch('/api/scores', {
        method: 'POST',
        headers: { 'Content-Type': 'application/json' },
        body: JSON.stringify({ day, key, name, replay: encodeReplay(result.replay) }),
      });
      const answer = await response.json();
      if (answer.next) onTicketSpent(answer.next, response.ok ? answer : undefined);
      if (!response.ok) setProblem(answer.message);
    } catch {
      setProblem('The server did not answer. Try again.');
    }
    setIsPending(false);
  }

  return (
    <form className="score-form" onSubmit={post}>
      <h2>You scored {result.score}</h2>
      {!receipt && (
        <div>
          <input
            ref={field}
            aria-label="Your name"
            placeholder="Your name"
            autoComplete="nickname"
            value={name}
            onChange={({ target }) => onNameChange(target.value)}
            // A letter that was steering may still be held down.
            onKeyDown={(event) => event.repeat && event.key.length === 1 && event.preventDefault()}
            maxLength={MAX_NAME_LENGTH}
            required
          />
          {/* `disabled` would drop the focus. */}
          <button aria-disabled={isPending}>Post</button>
        </div>
      )}
      <p ref={status} role="status" tabIndex={-1}>
        {receipt ? `Verified and posted. Your rank is ${receipt.entry.rank}.` : problem}
      </p>
    </form>
  );
}
