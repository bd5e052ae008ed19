import { useEffect, useRef, type FormEvent, type ReactElement } from 'react';
import { MAX_NAME_LENGTH } from '../lib/rules';
import type { Post } from './usePosts';

interface ScoreFormProps {
  readonly score: number;
  readonly post?: Post;
  /** Held by the page, so that it lasts from one game to the next. */
  readonly name: string;
  onNameChange(name: string): void;
  onPost(): void;
}

/** An end screen fades in a moment after the game ends, and takes no focus until it shows. */
async function focusOnceShown(element: HTMLElement | null): Promise<void> {
  const fades = document
    .getAnimations()
    .filter(({ effect }) => (effect as KeyframeEffect).target?.contains(element));
  await Promise.allSettled(fades.map(({ finished }) => finished));
  element?.focus();
}

function describe(post: Post, score: number): string {
  if (post.status === 'pending') return 'Posting…';
  if (post.status === 'failed') return post.problem;
  const { rank, score: best } = post.standing;
  return `Verified and posted. Your rank is ${rank}${best > score ? `, by your best of ${best}` : ''}.`;
}

export function ScoreForm(props: ScoreFormProps): ReactElement {
  const { score, post, name, onNameChange, onPost } = props;
  const isPosted = post?.status === 'posted';
  const field = useRef<HTMLInputElement>(null);
  const status = useRef<HTMLParagraphElement>(null);
  // Focus goes from the game to the name, and on to the rank when the name's field goes.
  useEffect(() => void focusOnceShown((isPosted ? status : field).current), [isPosted]);

  function submit(event: FormEvent): void {
    event.preventDefault();
    onPost();
  }

  return (
    <>
      <h2>You scored {score}</h2>
      {!isPosted && (
        <form className="score-form" onSubmit={submit}>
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
          <button className="primary" aria-disabled={post?.status === 'pending'}>
            {post?.status === 'failed' ? 'Try again' : 'Post'}
          </button>
        </form>
      )}
      <p ref={status} role="status" tabIndex={-1}>
        {post && describe(post, score)}
      </p>
    </>
  );
}
