export const REPLAY_MESSAGES = { watch: 'Watch replay' };
