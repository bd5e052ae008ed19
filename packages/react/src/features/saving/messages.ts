export const SAVING_MESSAGES = { saveFailed: 'Your game couldn’t be saved.' };
