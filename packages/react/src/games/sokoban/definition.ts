import {
  sokoban,
  type SokobanAction as Action,
  type SokobanEvent as Event,
  type SokobanOptions as Options,
  type SokobanState as State,
  type SokobanSummary as Summary,
} from '@gamelets/core/sokoban';
import type { Definition } from '../../frame/definition';
import type { Frame } from '../../frame/frame';
import { PUZZLE_KEYS } from '../../frame/puzzle/keys';
import { fourWays } from '../../input/controls';
import type { TypesOf } from '../../player/game-types';
import { optionsForDay } from './daily';
import { SOKOBAN_MESSAGES } from './messages';
import { describePosition, describeStep } from './words';

export type SokobanTypes = TypesOf<Options, State, Action, Summary, Event>;
export type SokobanFrame = Frame<SokobanTypes>;

// It has no `aspectRatio`: one shape for every level keeps the page still as they load and change.
export const SOKOBAN: Definition<SokobanTypes> = {
  game: sokoban,
  messages: SOKOBAN_MESSAGES,
  messagePrefix: 'sokoban.',
  wonMessage: 'solved',
  controls: fourWays((direction) => ({
    press: { type: 'move', direction } as const,
    repeat: true,
  })),
  optionsForDay,
  takesAnyChallenge: true,
  commandKeys: { ...PUZZLE_KEYS, levels: ['l'], next: ['n'] },
  stats: ({ moves, pushes }, t) => [
    { label: t('moves'), value: moves },
    { label: t('sokoban.pushes'), value: pushes },
  ],
  // A whole walk is told as one.
  announce: (event, state, t, step) =>
    event === step[0] ? describeStep(step, state, t) : undefined,
  announcePosition: describePosition,
  voice: 'wood',
  cueOf: (event) => (event.type === 'step' ? 'step' : event.isOnGoal ? 'score' : 'push'),
};
