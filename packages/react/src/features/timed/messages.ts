export const TIMED_MESSAGES = { target: 'Target', targetReached: 'Target reached!' };
