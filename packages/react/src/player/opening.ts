import { shallow } from 'zustand/vanilla/shallow';
import { drawSeed } from './attempts';
import { createLoader } from './loader';
import { identityOf, resolveOptions, type ResolvedOptions } from './resolve';
import { hasStartScreen, isInPlay, type PlayerState, type Surroundings } from './state';
import type { PlayerStore } from './store';

/** Keeps the open game in step with what the host gives. Each must be called inside `queued`. */
export interface Opening {
  /** Makes a change, resolves the options, and opens them if they are others. */
  refresh(change?: Partial<Surroundings>): void;
  retry(): void;
  /** Stops loading, until the next `refresh`. */
  rest(): void;
}

/** Nothing of one user's may be seen by the next. */
function forgetScope({ slices }: PlayerState): Partial<Surroundings> {
  const shared = [...slices].filter(([slice]) => slice.outlastsScope);
  return {
    resolved: {},
    records: {},
    remembered: {},
    notices: [],
    panel: undefined,
    slices: new Map(shared),
  };
}

export function createOpening({ view, queued, send, update, raise }: PlayerStore): Opening {
  const loader = createLoader(queued(() => refresh()));
  const resolve = (state: PlayerState): ResolvedOptions =>
    loader.during((load) => resolveOptions(state, load));
  /** Of the options that are open. Kept as it was, since a host may reword the error among them. */
  let openIdentity: string | undefined;

  function open(change: Partial<Surroundings> & { resolved: ResolvedOptions }): void {
    const leaving = view.getState();
    if (leaving.hasStarted && isInPlay(leaving)) raise({ type: 'checkpoint' });
    if (openIdentity) raise({ type: 'close' });
    openIdentity = identityOf(change.resolved);
    send({ type: 'open', seed: drawSeed(), change });
    raise({ type: 'open' });
  }

  function refresh(change?: Partial<Surroundings>): void {
    const before = view.getState();
    const next = { ...before, ...change };
    let resolved = resolve(next);
    if (resolved.scope !== before.resolved.scope) {
      const forgotten = forgetScope(next);
      return open({ ...change, ...forgotten, resolved: resolve({ ...next, ...forgotten }) });
    }
    // A start screen may come or go late, as when consent is looked up after mount.
    const isOtherStart = !before.hasBeenPlayed && hasStartScreen(next) !== hasStartScreen(before);
    if (isOtherStart || identityOf(resolved) !== openIdentity) return open({ ...change, resolved });
    if (shallow(resolved, before.resolved)) resolved = before.resolved;
    if (change || resolved !== before.resolved) update({ ...change, resolved });
    const { paused } = next.props;
    if (paused !== undefined && paused !== before.props.paused) {
      send({ type: paused ? 'pause' : 'resume', by: 'host' });
    }
  }

  return {
    refresh,
    retry() {
      loader.forgetFailed();
      refresh();
    },
    rest: loader.stop,
  };
}
