import type { Summary } from '@gamelets/core';
import type { Source } from './engine-types';
import { UNPLAYED, hasStartScreen, openModel, statusOfRun, toGameError } from './model';
import { saveIfUnderWay, type Session } from './session';
import { deal, definedOnly } from './setups';
import type { GameSettings } from './types';

function resetClocks({
  clock,
  stopwatch,
}: Pick<Session<never, never, never, never>, 'clock' | 'stopwatch'>): void {
  clock.reset();
  stopwatch.reset();
}

/** Replaces the run. Bad options are reported and leave the game as it was. */
export function redeal<O, S, A, M extends Summary>(
  session: Session<O, S, A, M>,
  options?: O,
  toReady?: boolean,
): void {
  const before = session.getState();
  const { paused, onPausedChange } = session.settings;
  const isHostsReplay = before.mode === 'replay' && !before.watched;
  if (isHostsReplay || (before.error && !options)) return;
  if (before.runStatus === 'loading') {
    return session.commit({ whenLoaded: () => redeal(session, options, toReady) });
  }

  const chosen = options ? definedOnly(options) : before.chosen;
  let dealt;
  try {
    dealt = deal(session.game, { ...before.given, ...chosen });
  } catch (error) {
    return session.report(toGameError(error, 'invalid-option'));
  }
  resetClocks(session);
  session.commit({
    ...UNPLAYED,
    ...dealt,
    chosen,
    guest: undefined,
    hasPlayer: true,
    runStatus: toReady ? 'ready' : statusOfRun(dealt, paused),
    hasStarted: !toReady && hasStartScreen(before),
  });
  if (before.hasStarted) session.save();
  if (before.runStatus === 'paused' || (paused && !toReady)) onPausedChange?.(false);
}

/** Takes the host's options, and then whatever was saved for them. */
export function open<O, S, A, M extends Summary>(
  session: Session<O, S, A, M>,
  source: Source<O>,
  settings: GameSettings<O, A, M>,
): void {
  // The game that is leaving belongs to the settings that it was played under.
  saveIfUnderWay(session);
  const defaultSave = session.wasOpened ? undefined : settings.defaultSave;
  const records =
    settings.storageKey === session.settings.storageKey ? session.getState().records : {};
  session.settings = settings;
  session.wasOpened ||= !!source;
  session.keep = undefined;
  resetClocks(session);
  const model = openModel(session.game, source, { ...settings, defaultSave }, true);
  session.commit({ ...model, records });
  if (model.error) session.report(model.error);
  if (!source || model.runStatus !== 'loading') return;

  const finish = session.queued((persistence?: typeof import('./persistence')) => {
    const { run, whenLoaded } = session.getState();
    if (run !== model.run || persistence?.restore(session, defaultSave)) return;
    session.commit({
      runStatus: hasStartScreen(model) ? 'ready' : statusOfRun(model, session.settings.paused),
    });
    whenLoaded?.();
  });
  import('./persistence').then(finish, (error) => {
    session.report(error);
    finish();
  });
}
