import { refuseOption } from '@gamelets/core/internal/checks';

const DAY = /^\d{4}-\d\d-\d\d$/;
const DAY_MS = 86_400_000;

/** The date where the player is, as `YYYY-MM-DD`. */
export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function isDay(text: unknown): text is string {
  // A date that doesn't exist either fails to parse or rolls over.
  return typeof text === 'string' && DAY.test(text) && !!new Date(text).toJSON()?.startsWith(text);
}

/** Throws `GameError`. */
export function checkDay(daily: unknown): string {
  return isDay(daily) ? daily : refuseOption('daily', "true or a date as 'YYYY-MM-DD'", daily);
}

/** Dates are counted in UTC, where every day is as long as the next. */
export function addDays(day: string, days: number): string {
  return new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);
}

/** Until the player's own midnight, which is not always 24 hours after the last. */
export function msToTomorrow(): number {
  const now = new Date();
  return new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1).getTime() - now.getTime();
}

export function dayText(day: string, locale: string, style: Intl.DateTimeFormatOptions): string {
  return new Date(day).toLocaleDateString(locale, {
    ...style,
    timeZone: 'UTC',
    numberingSystem: 'latn',
  });
}
