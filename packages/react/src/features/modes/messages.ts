export const MODE_MESSAGES = { mode: 'Mode' };
