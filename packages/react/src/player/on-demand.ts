// Fetched for a save or a challenge. Both read replays.
export { arrangeChallenge } from './challenge';
export { keepSaves } from './storage/saves';
