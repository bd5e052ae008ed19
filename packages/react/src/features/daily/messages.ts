export const DAILY_MESSAGES = {
  daily: 'Daily',
  streak: 'Streak',
  yourStreak: 'Daily streak: {days}',
  bestStreak: 'Best streak: {days}',
  dayBest: 'Your best of the day',
  dayNeedsScore: 'Score a point to make this day count.',
  lastDays: 'The last seven days',
  dayDone: '{day}: finished',
  dayHelped: '{day}: finished with help',
  dayMissed: '{day}: not finished',
  nextDay: 'Next game in {time}',
  playToday: 'Play today’s game',
};
