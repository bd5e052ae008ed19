// Fetched for `daily`.
import type { FrameFeature } from '../../parts/feature';
import type { Options } from '../../player/game-types';
import { createSlice } from '../../player/slice';
import { hasEnded } from '../../player/state';
import { checkDay, today } from './dates';
import { dayOf, DAYS, streakOf, withResult } from './days';
import { keepMark } from './keep-mark';
import { refuseBesideDaily, seededBy } from './seed';
import type { DailyTypes } from './types';

/** The date as it was last read anew. It is read first after mount, so that hydration matches. */
const lastRead = /* @__PURE__ */ createSlice('', { outlastsScope: true });

export const dailyGame: FrameFeature<DailyTypes> = {
  name: 'daily',
  resolve(resolved, state, load) {
    const { props, definition } = state;
    const { options: given } = resolved;
    if (!given) return resolved;
    if ('challenge' in props && props.challenge) refuseBesideDaily(['challenge']);
    const day =
      props.daily === true ? load(['today', lastRead.of(state)], today) : checkDay(props.daily);
    if (!day) return { ...resolved, options: undefined };
    const { dailyOptions, game } = definition;
    const options = dailyOptions
      ? load(['daily', day, given], () => dailyOptions(day, given))
      : seededBy(day, game, given);
    return { ...resolved, day, options: options as Options | undefined };
  },
  attach(player) {
    keepMark(player);
    player.onSignal((signal) => {
      const state = player.getState();
      const { props, resolved, status } = state;
      if (signal.type === 'end' && resolved.day && resolved.scope) {
        player.remember(DAYS, (days) => withResult(days, state));
      }
      const isNewGame = signal.type === 'beforeStart' && signal.replacesGame;
      if (isNewGame && props.daily === true && status !== 'loading' && resolved.day !== today()) {
        player.set(lastRead, today());
      }
    });
  },
  snapshot: (state) => (streakOf(state) === undefined ? undefined : { streak: streakOf(state) }),
  result: (state) => (dayOf(state) ? { daily: dayOf(state) } : undefined),
  stats(state) {
    const streak = streakOf(state);
    return [!!streak && { label: 'streak', value: streak }];
  },
  card({ status, subject, remarks, boasts }, state) {
    const [day, days] = [dayOf(state), streakOf(state) ?? 0];
    if (!day || !hasEnded(status)) return undefined;
    const streak = days ? [state.t('yourStreak', { days })] : [];
    return {
      subject: [...subject, day],
      remarks: [...streak, ...remarks],
      boasts: days > 1 ? [...boasts, ...streak] : boasts,
    };
  },
};
