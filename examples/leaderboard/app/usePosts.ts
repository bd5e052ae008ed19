import { useState } from 'react';
import { postScore, type Submission } from '../lib/requests';
import type { Score } from '../lib/rules';

type Progress =
  | { readonly status: 'pending' }
  | { readonly status: 'failed'; readonly problem: string }
  | { readonly status: 'posted'; readonly standing: Score };

export type Post = Progress & { readonly submission: Submission };

export interface Posts {
  /** By token, so that a late answer reaches only the game that it is about. */
  readonly posts: ReadonlyMap<string, Post>;
  send(submission: Submission): Promise<void>;
}

export function usePosts(onPosted: (standing: Score) => void): Posts {
  const [posts, setPosts] = useState<ReadonlyMap<string, Post>>(new Map());

  async function send(submission: Submission): Promise<void> {
    if (posts.get(submission.token)?.status === 'pending') return;
    const show = (progress: Progress): void =>
      setPosts((others) => new Map(others).set(submission.token, { ...progress, submission }));
    show({ status: 'pending' });
    try {
      const standing = await postScore(submission);
      show({ status: 'posted', standing });
      onPosted(standing);
    } catch (error) {
      show({ status: 'failed', problem: (error as Error).message });
    }
  }

  return { posts, send };
}
