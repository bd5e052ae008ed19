export const SHARING_MESSAGES = {
  shareCopied: 'Result copied. Paste it anywhere.',
  shareByHand: 'Copy this, and paste it anywhere.',
};
