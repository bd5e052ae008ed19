import type { DefinitionOf } from '../frame/definition';
import { LEVEL_PROBLEM_MESSAGES } from '../games/sokoban/problem-messages';
import { drafts } from './draft';
import { Drawing } from './Drawing';
import { EDITOR_MESSAGES } from './messages';
import { tools } from './tools';
import type { EditorTypes } from './types';
import { verdicts } from './verdict';

/** To the frame, the editor is a game in which nobody moves. Its features do the work. */
export const EDITOR: DefinitionOf<EditorTypes> = {
  game: {
    id: 'sokoban-editor',
    rulesVersion: 1,
    best: 'lowest',
    setup: () => ({}),
    init: () => ({}),
    reduce: (state) => state,
    parseAction: (action) => action,
    summary: () => ({ outcome: 'playing', score: 0 }),
  },
  messages: { ...EDITOR_MESSAGES, ...LEVEL_PROBLEM_MESSAGES },
  controls: {},
  canUndo: false,
  Board: Drawing,
  fillsStage: true,
  aspectRatio: () => 7 / 6,
  features: [drafts, verdicts, tools],
};
