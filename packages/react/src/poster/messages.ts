export const POSTER_MESSAGES = { play: 'Play', loading: 'Loading…' };
