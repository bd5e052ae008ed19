// Fetched when one of the editor's panels is opened.
export { FilesPanel } from './FilesPanel';
export { NewPanel } from './NewPanel';
export { SharePanel } from './SharePanel';
