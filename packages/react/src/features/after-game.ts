// Fetched to watch or to share a game.
export { shareResult } from './share/share';
export { ReplayBar } from './viewer/ReplayBar';
