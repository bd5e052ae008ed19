export const DESCRIBE_MESSAGES = { describe: 'Read the board' };
