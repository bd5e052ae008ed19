import { encodeReplay, type Replay } from '@gamelets/core';
import { useRouter } from 'next/navigation';
import { useActionState, type ReactElement } from 'react';
import { MAX_NAME_LENGTH } from '../lib/rules';

interface ScoreFormProps {
  readonly day: string;
  readonly result: { readonly score: number; readonly replay: Replay };
}

interface Attempt {
  readonly name?: string;
  readonly isPosted?: boolean;
  readonly problem?: string;
}

export function ScoreForm({ day, result }: ScoreFormProps): ReactElement {
  const router = useRouter();

  async function post(_: Attempt, form: FormData): Promise<Attempt> {
    const name = String(form.get('name'));
    try {
      const response = await fetch('/api/scores', {
        method: 'POST',
        headers: { 'Content-Type': 'application/json' },
        body: JSON.stringify({ day, name, replay: encodeReplay(result.replay) }),
      });
      if (!response.ok) return { name, problem: (await response.json()).message };
    } catch {
      return { name, problem: 'The server did not answer. Try again.' };
    }
    router.refresh();
    return { isPosted: true };
  }
  const [{ name, isPosted, problem }, action, isPending] = useActionState(post, {});

  return (
    <form className="score-form" action={action}>
      <h2>You scored {result.score}</h2>
      {!isPosted && (
        <div>
          <input
            name="name"
            aria-label="Your name"
            placeholder="Your name"
            autoComplete="nickname"
            defaultValue={name}
            maxLength={MAX_NAME_LENGTH}
            required
          />
          <button disabled={isPending}>Post</button>
        </div>
      )}
      <p role="status">{isPosted ? 'Verified and posted.' : problem}</p>
    </form>
  );
}
