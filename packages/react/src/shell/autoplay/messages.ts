export const AUTO_PLAY_MESSAGES = { demo: 'Demo', takeOver: 'Play' };
