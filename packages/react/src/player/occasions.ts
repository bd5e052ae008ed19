import { GameError } from '@gamelets/core/internal/errors';
import { readOptions } from './attempts';
import type { Player, Settings } from './contract';
import { arrangeDay, today } from './daily';
import { isUnderWay, type Arrangement, type Source } from './state';
import type { PlayerStore } from './store';
import { keyOf, toGameError } from './values';

type Configure = (source: Source, settings: Settings) => void;

export interface Occasions {
  /** Must be called inside `queued`. */
  readonly configure: Configure;
  /** Opens today's game if the date has changed. One that is under way stays, if it is to go on. */
  readDate(goesOn: boolean): void;
  /** Tries once more if the occasion could not be arranged. */
  readonly retryOccasion: () => void;
  /** Goes on to the host's own game, after a challenge that can't be played. */
  readonly dropChallenge: () => void;
}

/** A challenge leaves the ordinary save alone. */
const UNSAVED = { storageKey: undefined, defaultSave: undefined, onSave: undefined };

/** Stands before `configure`, and turns `daily` or `challenge` into the options to play. */
export function createOccasions(
  store: PlayerStore,
  configure: Configure,
  getPlayer: () => Player,
): Occasions {
  const { view, queued, update } = store;
  const { game } = view;
  let asked: { source: Source; settings: Settings };
  /** Set while there is an occasion. Its source is null until that has been arranged. */
  let plan: { readonly key: string; source: Source; isDropped?: boolean } | undefined;

  function apply(): void {
    const { source, settings } = asked;
    if (plan?.isDropped) return configure(source, { ...settings, challenge: undefined });
    configure(
      plan ? plan.source : source,
      settings.challenge ? { ...settings, ...UNSAVED } : settings,
    );
  }

  function find(): Arrangement | Promise<Arrangement> {
    const { source, settings } = asked;
    const { daily, challenge } = settings;
    const given = readOptions(game, source);
    if (daily || !challenge) return arrangeDay(game, given, settings, view.getState().frame);
    return import('./on-demand').then(({ arrangeChallenge }) =>
      arrangeChallenge(game, given, challenge, view.getState().frame),
    );
  }

  function arrange(key: string): void {
    const ours: typeof plan = (plan = { key, source: null });
    const settle = (outcome: Arrangement | GameError): void => {
      if (plan !== ours) return;
      const isError = outcome instanceof GameError;
      ours.source = isError ? outcome : outcome.options;
      update({ occasion: isError ? {} : outcome.occasion });
      apply();
    };
    try {
      const found = find();
      if (!(found instanceof Promise)) return settle(found);
      apply();
      found.then(
        queued(settle),
        queued((error) => settle(toGameError(error))),
      );
    } catch (error) {
      settle(toGameError(error, 'invalid-option'));
    }
  }

  /** Brings the streak up to date, as a day opens and as its game ends. */
  function countDays(): void {
    const state = view.getState();
    const { day } = state.occasion;
    if (!day || !view.getSettings().storageKey) return;
    import('./on-demand')
      .then(({ keepDay }) => keepDay(getPlayer(), state, day))
      // Saving meets the same failure to fetch, and reports it.
      .then(
        queued((streak) => update({ streak })),
        () => {},
      );
  }

  view.onSignal(({ type }) => {
    if (type === 'newRun' || type === 'end') countDays();
  });

  return {
    configure(source, settings) {
      const { daily, challenge } = settings;
      const hasOccasion = (daily || challenge) && source && !(source instanceof GameError);
      const key = hasOccasion ? keyOf([readOptions(game, source), daily, challenge]) : undefined;
      asked = { source, settings };
      if (key && key !== plan?.key) return arrange(key);
      if (!key && plan) update({ occasion: {}, streak: 0 });
      if (!key) plan = undefined;
      apply();
    },
    retryOccasion: queued(() => {
      if (plan?.source instanceof GameError && !plan.isDropped) arrange(plan.key);
    }),
    dropChallenge: queued(() => {
      if (!plan) return;
      plan.isDropped = true;
      apply();
    }),
    readDate: queued((goesOn) => {
      const state = view.getState();
      const isStale = asked?.settings.daily === true && state.occasion.day !== today();
      const isWaiting = state.status === 'loading' || (goesOn && isUnderWay(state));
      if (plan && isStale && !isWaiting) arrange(plan.key);
    }),
  };
}
