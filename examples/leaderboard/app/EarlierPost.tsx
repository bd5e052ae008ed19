import type { ReactElement } from 'react';
import type { Post } from './usePosts';

/** The post of a game whose end screen has gone, for as long as it isn't in. */
export function EarlierPost({ post, onRetry }: { post: Post; onRetry(): void }): ReactElement {
  return (
    <div className="earlier-post">
      <p role="status">
        {post.status === 'failed'
          ? `An earlier game was not posted. ${post.problem}`
          : 'Posting an earlier game…'}
      </p>
      {post.status === 'failed' && (
        <button className="plain" onClick={onRetry}>
          Try again
        </button>
      )}
    </div>
  );
}
