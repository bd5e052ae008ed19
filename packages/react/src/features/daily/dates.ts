import { refuseOption } from '@gamelets/core/internal/checks';

const DAY = /^\d{4}-\d\d-\d\d$/;
const DAY_MS = 86_400_000;

/** The date where the player is, as `YYYY-MM-DD`. */
export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** Throws `GameError`. */
export function checkDay(daily: unknown): string {
  // A date that doesn't exist either fails to parse or rolls over.
  const isDay =
    typeof daily === 'string' && DAY.test(daily) && new Date(daily).toJSON()?.startsWith(daily);
  return isDay ? daily : refuseOption('daily', "true or a date as 'YYYY-MM-DD'", daily);
}

/** Dates are counted in UTC, where every day is as long as the next. */
export function addDays(day: string, days: number): string {
  return new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);
}
