// Fetched for `daily`.
import type { FrameFeature } from '../../parts/feature';
import type { Options } from '../../player/game-types';
import { focusing } from '../../player/standard-commands';
import { bestOf, hasEnded } from '../../player/state';

import { addEnglish } from '../../player/translate';
import { keepIfBest, showBest } from './best-games';
import { checkDay, dayText, today } from './dates';
import { dayOf, DAYS, finishOf, streakOf, withResult } from './days';
import { keepMark } from './keep-mark';
import { DAILY_MESSAGES } from './messages';
import { refuseBesideDaily, seededBy } from './seed';
import { followDate, isPast, lastRead, turnToToday } from './turnover';
import type { DailyTypes } from './types';
import { Week } from './Week';

addEnglish(DAILY_MESSAGES);

const SHORT_DATE = { month: 'short', day: 'numeric' } as const;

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
    followDate(player);
    player.onSignal(({ type }) => {
      const state = player.getState();
      if (type !== 'end' || !state.resolved.scope || !finishOf(state)) return;
      player.remember(DAYS, (days) => withResult(days, state));
      keepIfBest(player);
    });
    player.subscribe(({ status }, previous) => {
      const hasOpened = previous.status === 'loading' && status !== 'loading';
      if (hasOpened) player.batch(() => showBest(player));
    });
  },
  commands: (state) => [
    hasEnded(state.status) &&
      !state.show &&
      isPast(state) && {
        name: 'playToday',
        places: ['card'],
        replaces: 'playAgain',
        isPrimary: true,
        order: -1,
        run: focusing(turnToToday),
      },
  ],
  snapshot: (state) => (streakOf(state) === undefined ? undefined : { streak: streakOf(state) }),
  result: (state) => (dayOf(state) ? { daily: dayOf(state) } : undefined),
  stats(state) {
    const [day, streak] = [dayOf(state), streakOf(state)];
    return [
      !!day && { label: 'daily', value: dayText(day, state.t.locale, SHORT_DATE) },
      // Once the day has a best score, that takes its room, and the cards tell the streak.
      !!streak && bestOf(state) === undefined && { label: 'streak', value: streak },
    ];
  },
  card({ status, title, subject, remarks, boasts }, state) {
    const { t, ending, resolved, run } = state;
    const [day, days] = [dayOf(state), streakOf(state) ?? 0];
    if (!day || !hasEnded(status)) return undefined;
    const result = withResult(state.remembered[DAYS], state)[day];
    const lacksScore = run.game.best === 'highest' && !result;
    const lack =
      resolved.scope && (lacksScore ? 'dayNeedsScore' : result?.assisted && 'dayNeedsNoHelp');
    return {
      title: !ending && finishOf(state) ? t('dayBest') : title,
      subject: [...subject, dayText(day, t.locale, { dateStyle: 'medium' })],
      remarks: lack ? [...remarks, t(lack)] : remarks,
      boasts: days > 1 ? [...boasts, `🔥 ${t('yourStreak', { days })}`] : boasts,
    };
  },
  StartCard: Week,
  EndCard: Week,
};
