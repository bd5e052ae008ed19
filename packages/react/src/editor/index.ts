export { SokobanEditor } from './SokobanEditor';
export type { SokobanEditorHandle, SokobanEditorProps, SokobanVerdict } from './types';
