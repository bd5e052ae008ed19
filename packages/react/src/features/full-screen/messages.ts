export const FULL_SCREEN_MESSAGES = { fullScreen: 'Full screen' };
