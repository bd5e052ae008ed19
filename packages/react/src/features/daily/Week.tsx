import { useEffect, useState, type ReactElement } from 'react';
import { clockText } from '../../parts/clock-text';
import { useConfig, usePlayer } from '../../parts/context';
import { usePlayerList, usePlayerState } from '../../parts/hooks';
import { hasEnded, type PlayerState } from '../../player/state';
import { dayText, msToTomorrow } from './dates';
import { bestStreakOf, dayOf, streakOf, weekOf } from './days';
import { isPast, noteDate } from './turnover';
import type { DailyTypes } from './types';

type State = PlayerState<DailyTypes>;

const HOUR_MS = 3_600_000;
const MESSAGES = { done: 'dayDone', helped: 'dayHelped', missed: 'dayMissed' };

function hoursText(ms: number): string {
  const whole = Math.floor(ms / 1000) * 1000;
  return `${Math.floor(whole / HOUR_MS)}:${clockText(whole % HOUR_MS).padStart(5, '0')}`;
}

function NextDay(): ReactElement {
  const player = usePlayer<DailyTypes>();
  const [leftMs, setLeftMs] = useState(msToTomorrow);
  useEffect(() => {
    const timer = setInterval(() => setLeftMs(msToTomorrow), 1000);
    return () => clearInterval(timer);
  }, []);
  useEffect(() => noteDate(player), [player, leftMs]);
  return <span role="timer">{useConfig().t('nextDay', { time: hoursText(leftMs) })}</span>;
}

/** The last seven days, the streaks, and the time to the next game. */
export function Week(): ReactElement | null {
  const { t } = useConfig();
  const week = usePlayerList(weekOf);
  const [streak, best, hasNext] = usePlayerState((state: State) => {
    // Only the host knows when a date that it gives will change.
    const hasNext = state.props.daily === true && hasEnded(state.status) && !!dayOf(state);
    return [streakOf(state), bestStreakOf(state), hasNext && !isPast(state)] as const;
  });
  if (!best && !hasNext) return null;
  return (
    <div data-part="days">
      {best > 0 && (
        <>
          <span data-part="week" role="group" aria-label={t('lastDays')}>
            {week.map(({ day, mark }) => (
              <span
                key={day}
                role="img"
                data-day={mark}
                aria-label={t(MESSAGES[mark], {
                  day: dayText(day, t.locale, { weekday: 'long' }),
                })}
              >
                {dayText(day, t.locale, { weekday: 'narrow' })}
              </span>
            ))}
          </span>
          <b>{t('yourStreak', { days: streak ?? 0 })}</b>
          <span>{t('bestStreak', { days: best })}</span>
        </>
      )}
      {hasNext && <NextDay />}
    </div>
  );
}
