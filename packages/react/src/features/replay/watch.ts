// Fetched to watch a replay.
export { ReplayBar } from './ReplayBar';
export { startViewer } from './viewer';
