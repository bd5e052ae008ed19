import type { Player } from '../../player/contract';
import type { Feature } from '../../player/feature';
import { CLOSE } from '../../player/keys';
import { createSlice } from '../../player/slice';
import { isInPlay, type PlayerState } from '../../player/state';

export const PICTURE_ICON = 'M4 5h16v14H4zm0 11 5-5 6 8m-2-3 3-3 4 4';

const peeking = /* @__PURE__ */ createSlice(false);

export function isPeeking(state: PlayerState): boolean {
  return peeking.of(state);
}

export function endPeek(player: Player): void {
  player.set(peeking, false);
}

/** A look at the finished picture, which lasts until the position changes. */
export const peek: Feature = {
  name: 'peek',
  keys: { peek: ['v'] },
  attach(player) {
    player.subscribe((state, before) => {
      if (isPeeking(state) && (state.run.state !== before.run.state || state.show)) endPeek(player);
    });
  },
  commands: (state) => [
    {
      name: 'peek',
      icon: PICTURE_ICON,
      isOn: isPeeking(state),
      isEnabled: isInPlay(state),
      places: ['toolbar'],
      order: 1,
      run: (player) => player.set(peeking, !isPeeking(state)),
    },
    // Ahead of a notice's.
    isPeeking(state) && { name: CLOSE, order: -1, run: endPeek },
  ],
};
