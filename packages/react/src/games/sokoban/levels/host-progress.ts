import type { Feature } from '../../../player/feature';
import { withModule } from '../../../player/on-demand';
import { aFunction, must } from '../../../player/prop-checks';
import { createSlice } from '../../../player/slice';
import type { SokobanTypes } from '../types';

const code = /* @__PURE__ */ createSlice<typeof import('./on-progress') | undefined>(undefined, {
  outlastsScope: true,
});

/** Solved levels that the host keeps. Play doesn't wait for its code, as the props may come late. */
export const hostProgress: Feature<SokobanTypes> = {
  name: 'hostProgress',
  props: { progress: /* @__PURE__ */ must('an array', Array.isArray), onProgress: aFunction },
  resolve: (resolved, state, load) =>
    code.of(state)?.withProgress(resolved, state, load) ?? resolved,
  attach(player) {
    player.whenever(
      (state) => !!(state.props.progress || state.props.onProgress) && !code.of(state),
      () =>
        withModule(
          player,
          () => import('./on-progress'),
          (arrived) => {
            arrived.reportProgress(player);
            player.set(code, arrived);
          },
        ),
    );
  },
};
