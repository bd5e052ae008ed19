export const COUNTDOWN_MESSAGES = { time: 'Time' };
