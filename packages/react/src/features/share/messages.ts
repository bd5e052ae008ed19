export const SHARE_MESSAGES = {
  share: 'Share',
  shareCopied: 'Result copied. Paste it anywhere.',
  shareFailed: 'The result couldn’t be shared.',
};
