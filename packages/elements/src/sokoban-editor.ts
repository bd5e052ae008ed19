import {
  SokobanEditor,
  type SokobanEditorHandle,
  type SokobanEditorProps,
} from '@gamelets/react/sokoban-editor';
import { defineTag } from './element';
import { SOKOBAN_EDITOR_PROPS } from './props';
import type { GameElement, JsxTag } from './types';

/** A `<gamelets-sokoban-editor>`. */
export type SokobanEditorElement = GameElement<SokobanEditorProps, SokobanEditorHandle>;

declare global {
  interface HTMLElementTagNameMap {
    'gamelets-sokoban-editor': SokobanEditorElement;
  }
}

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'gamelets-sokoban-editor': JsxTag<SokobanEditorProps, SokobanEditorElement>;
    }
  }
}

defineTag('gamelets-sokoban-editor', SokobanEditor, SOKOBAN_EDITOR_PROPS);
