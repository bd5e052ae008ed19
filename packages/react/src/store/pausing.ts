import { play, toReplay, type Run, type Summary } from '@gamelets/core';
import { NO_HELP } from './model';
import type { Session } from './session';

/** Logs a `release` for each control that is held. For one that isn't, it has no effect. */
export function releaseAll<O, S, A, M extends Summary>(run: Run<O, S, A, M>): Run<O, S, A, M> {
  if (!run.game.tickMs) return run;
  const logged = toReplay(run).log.flat() as { type?: string; control?: unknown }[];
  const controls = new Set(
    logged.filter(({ type }) => type === 'press').map(({ control }) => control),
  );
  return play(run, ...[...controls].map((control) => ({ type: 'release', control }) as A));
}

function canBecome({ status }: { status: string }, paused: boolean): boolean {
  return status === (paused ? 'playing' : 'paused');
}

export function setPaused<O, S, A, M extends Summary>(
  session: Session<O, S, A, M>,
  paused: boolean,
): void {
  const view = session.getState();
  if (!canBecome(view, paused)) return;
  const status = paused ? 'paused' : 'playing';
  if (view.guest) return session.commit({ guest: { ...view.guest, status } });
  session.commit({ ...NO_HELP, runStatus: status, run: releaseAll(view.run) });
  if (paused && view.hasStarted) session.save();
}

/** Unless it is forced, a request that goes against the host's `paused` is only passed on. */
export function requestPause<O, S, A, M extends Summary>(
  session: Session<O, S, A, M>,
  paused: boolean,
  isForced?: boolean,
): void {
  if (!canBecome(session.getState(), paused)) return;
  if (isForced || session.settings.paused !== !paused) setPaused(session, paused);
  session.settings.onPausedChange?.(paused);
}
