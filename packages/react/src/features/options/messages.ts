export const OPTIONS_MESSAGES = { options: 'Options' };
