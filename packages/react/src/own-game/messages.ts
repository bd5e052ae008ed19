/** The strings that a host's own game has unless it words them itself. */
export const OWN_GAME_MESSAGES = { score: 'Score', scoreVerdict: 'Score: {score}' };
