import type { FrameFeature } from '../../parts/feature';
import { replayOf } from '../../player/attempts';
import type { Player } from '../../player/contract';
import { withModule } from '../../player/on-demand';
import { aFunction, anything } from '../../player/prop-checks';
import type { Signal } from '../../player/requests';
import { createSlice } from '../../player/slice';
import { stableStringify } from '../../player/values';
import { createPacing } from './pacing';
import { checkStorage, dueSave, ownerOf, type SavingState, type SavingTypes } from './props';
import type { Session } from './session';
import { otherGame, storeSummary } from './store-summary';

export type { GameStorage, SavingProps } from './props';

/** Whether the rest of this feature couldn't be fetched. Play then goes on, unsaved. */
const isUnavailable = /* @__PURE__ */ createSlice(false, { outlastsScope: true });

function usesStore({ resolved }: SavingState): boolean {
  return !!resolved.scope && !resolved.isOneOff;
}

function attach(player: Player<SavingTypes>): void {
  let session: Session | undefined;
  /** What the session must hear of, from before its code arrived. */
  let missed: Signal[] = [];
  let scope: string | undefined;

  const pacing = createPacing(() => {
    const { kept, props, resolved } = player.getState();
    if (resolved.isOneOff) return;
    session?.save();
    props.onSave?.(kept ? replayOf(kept) : player.getReplay());
  }, player.report);

  /** Drops all that belongs to another key or owner. */
  function followScope(): void {
    const { resolved } = player.getState();
    if (resolved.scope !== scope) [scope, session, missed] = [resolved.scope, undefined, []];
  }

  const load = (): Promise<typeof import('./session')> =>
    import('./session').catch((error) => {
      player.set(isUnavailable, true);
      throw error;
    });

  player.onSignal((signal) => {
    followScope();
    if (session) session.hear(signal);
    else if (scope && signal.type === 'remember') missed.push(signal);
    if (signal.type === 'checkpoint') pacing.request(player.getState().run, signal.canWait);
    if (signal.type === 'close') pacing.flush();
  });

  player.whenever(
    (state) => usesStore(state) && state.resolved.scope,
    () => {
      followScope();
      if (session) return session.connect();
      return withModule(player, load, ({ createSession }) => {
        player.set(isUnavailable, false);
        session = createSession(player, missed);
        return session.connect();
      });
    },
  );

  // A session gives `defaultSave` its turn as it opens a game, and this does at any other time.
  player.whenever(
    (state) =>
      !!dueSave(state) &&
      !!state.resolved.options &&
      !state.resolved.isOneOff &&
      !(usesStore(state) && state.status === 'loading'),
    () => withModule(player, load, ({ openDefaultSave }) => void openDefaultSave(player)),
  );

  // Nothing may wait for a read that won't come.
  player.whenever(
    (state) => (!usesStore(state) || isUnavailable.of(state)) && !storeSummary.of(state).isRead,
    () => player.set(storeSummary, { ...storeSummary.of(player.getState()), isRead: true }),
  );
  player.whenever(
    ({ status, resolved }) => status === 'loading' && !!resolved.options && !resolved.isHeld,
    () => player.release(),
  );
}

/** Keeps games, records and choices in a store, or hands them to the host. */
export const saving: FrameFeature<SavingTypes> = {
  name: 'saving',
  props: {
    storageKey: anything,
    storage: anything,
    asyncStorage: anything,
    onSave: aFunction,
    defaultSave: anything,
  },
  resolve(resolved, state) {
    const { storageKey, storage } = state.props;
    const { isOneOff } = resolved;
    checkStorage(state.props);
    const scope = storageKey
      ? stableStringify([storageKey, ownerOf(storage), isOneOff])
      : undefined;
    const isHeld = !isOneOff && !isUnavailable.of(state) && !!(scope || dueSave(state));
    return { ...resolved, scope, isHeld };
  },
  attach,
  commands(state) {
    const run = otherGame.of(state);
    return [run && !state.show && { name: 'otherGame', places: ['card'], order: 3, run }];
  },
};
