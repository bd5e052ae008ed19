export const DEMO_MESSAGES = { demo: 'Demo', takeOver: 'Play' };
