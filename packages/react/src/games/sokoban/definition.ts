import { sokoban } from '@gamelets/core/sokoban';
import type { DefinitionOf } from '../../frame/definition';
import { fourWays } from '../../input/controls';
import type { FrameFeature } from '../../parts/feature';
import type { WithParts } from '../../parts/context';
import { withModule } from '../../player/on-demand';
import { anything } from '../../player/prop-checks';
import { Board } from './Board';
import { fetchTools } from './fetch-tools';
import { levels } from './levels';
import { fetchLevelCode } from './levels/fetch-code';
import { hostProgress } from './levels/host-progress';
import { allowsFiles, sourceOf, type SokobanPlayerState } from './levels/state';
import { SOKOBAN_MESSAGES } from './messages';
import { parOf, STAR_LIMITS } from './stars';
import type { SokobanTypes } from './types';
import { describeBoard, describePosition, describeStep } from './words';

/** What must be listening before it is needed: animations, the stuck notice, pastes and drops. */
const tools: FrameFeature<WithParts<SokobanTypes>> = {
  name: 'tools',
  props: { cellSize: anything, sprites: anything },
  attach(player) {
    player.whenever(
      (state) =>
        (state.isEngaged || state.show || allowsFiles(state)) &&
        state.element && [state.element, allowsFiles(state)],
      () =>
        withModule(player, fetchTools, ({ attachTools }) => attachTools(player), {
          isOptional: !allowsFiles(player.getState()),
        }),
    );
  },
};

// It has no `aspectRatio`: one shape for every level keeps the page still as they load and change.
export const SOKOBAN: DefinitionOf<SokobanTypes> = {
  game: sokoban,
  messages: SOKOBAN_MESSAGES,
  controls: /* @__PURE__ */ fourWays((direction) => ({
    press: { type: 'move', direction } as const,
    repeat: true,
  })),
  Board,
  fillsStage: true,
  features: [levels, hostProgress, tools],
  stats: ({ moves, pushes }) => [
    { label: 'moves', value: moves },
    { label: 'pushes', value: pushes },
  ],
  solver: async () => (await import('./solver')).createSolver(),
  rating: {
    starLimits: STAR_LIMITS,
    par: (setup, state) => parOf(setup, state as SokobanPlayerState),
  },
  panel: async () => (await fetchTools()).Settings,
  dailyOptions: async (day, given) => (await import('./daily')).optionsForDay(day, given),
  takesAnyChallenge: true,
  async autoPlayOptions(round, state) {
    if (sourceOf(state as SokobanPlayerState) !== 'campaign') return state.given;
    const campaign = (await fetchLevelCode()).CAMPAIGN_LEVELS.levels;
    return { level: campaign[round % campaign.length].board };
  },
  story: async (steps) => (await import('./story')).tellStory(steps),
  describe: describeBoard,
  // A whole walk is told as one.
  announce: (event, state, t, step) =>
    event === step[0] ? describeStep(step, state, t) : undefined,
  announcePosition: describePosition,
  voice: 'wood',
  cues: (event) => (event.type === 'step' ? 'step' : event.isOnGoal ? 'score' : 'push'),
};
