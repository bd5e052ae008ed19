export const RATING_MESSAGES = { par: 'Par: {par}', stars: 'Stars: {stars} of 3' };
