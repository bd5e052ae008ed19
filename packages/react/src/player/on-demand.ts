// Fetched for a save or a challenge. Both read replays.
export { arrangeChallenge } from './challenge';
export { keepDay } from './storage/days';
export { keepSaves } from './storage/saves';
