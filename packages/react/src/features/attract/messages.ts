export const ATTRACT_MESSAGES = { demo: 'Demo', takeOver: 'Play' };
