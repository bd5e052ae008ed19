import type { Feature } from '../../../player/feature';
import { withModule } from '../../../player/on-demand';
import { aFunction, must } from '../../../player/prop-checks';
import { createSlice } from '../../../player/slice';
import type { SokobanTypes } from '../types';
import type { SokobanPlayerState } from './state';

const code = /* @__PURE__ */ createSlice<typeof import('./on-progress') | undefined>(undefined, {
  outlastsScope: true,
});

/** Every element has an `onProgress`, which has nothing to hear until there is play or a record. */
function isNeeded({ props, isEngaged, records }: SokobanPlayerState): boolean {
  return !!(props.progress || (props.onProgress && (isEngaged || Object.keys(records).length > 0)));
}

/** Solved levels that the host keeps. Play doesn't wait for its code, as the props may come late. */
export const hostProgress: Feature<SokobanTypes> = {
  name: 'hostProgress',
  props: { progress: /* @__PURE__ */ must('an array', Array.isArray), onProgress: aFunction },
  resolve: (resolved, state, load) =>
    code.of(state)?.withProgress(resolved, state, load) ?? resolved,
  attach(player) {
    player.whenever(
      (state) => isNeeded(state) && !code.of(state),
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
