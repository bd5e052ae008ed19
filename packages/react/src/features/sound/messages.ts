export const SOUND_MESSAGES = { sound: 'Sound' };
