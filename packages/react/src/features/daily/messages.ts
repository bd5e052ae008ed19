export const DAILY_MESSAGES = { streak: 'Streak', yourStreak: 'Daily streak: {days}' };
