export const POSTER_MESSAGES = { openGame: 'Play', loading: 'Loading…' };
