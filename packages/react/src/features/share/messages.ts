export const SHARE_MESSAGES = {
  shareCopied: 'Result copied. Paste it anywhere.',
  shareFailed: 'The result couldn’t be shared.',
};
