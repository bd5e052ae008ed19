export const SHARE_MESSAGES = { share: 'Share' };
