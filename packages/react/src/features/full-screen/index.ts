import type { Player } from '../../player/contract';
import type { Feature } from '../../player/feature';
import { listen } from '../../player/listen';
import { createSlice } from '../../player/slice';
import { FULL_SCREEN_MESSAGES } from './messages';

const FULL_SCREEN_ICON = 'M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5';

/** It is `unavailable` where the browser has no full screen for elements, as on an iPhone. */
const screen = /* @__PURE__ */ createSlice<'on' | 'off' | 'unavailable'>('off', {
  outlastsScope: true,
});

/** An iPad, which calls itself a Mac, leaves full screen at a downward swipe. */
function isLeftBySteering(player: Player): boolean {
  const isIPad = /iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1;
  return isIPad && 'down' in player.getState().definition.controls;
}

function toggle(player: Player): void {
  const { element } = player;
  player.interrupt();
  const isOn = screen.of(player.getState()) === 'on';
  const request = isOn ? element?.ownerDocument.exitFullscreen() : element?.requestFullscreen();
  // A refusal leaves the game as it was, which says enough.
  request?.catch(() => {});
}

export const fullScreen: Feature = {
  name: 'fullScreen',
  messages: FULL_SCREEN_MESSAGES,
  attach(player) {
    player.whenever(
      ({ element }) => element,
      (element) => {
        if (!element.ownerDocument.fullscreenEnabled || isLeftBySteering(player))
          return player.set(screen, 'unavailable');
        return listen(element, 'fullscreenchange', () => {
          player.set(screen, element.matches(':fullscreen') ? 'on' : 'off');
          // The browser keeps the Escape that leaves, and the screen takes a moment to settle.
          player.interrupt();
          element.focus();
        });
      },
    );
  },
  commands: (state) => [
    screen.of(state) !== 'unavailable' && {
      name: 'fullScreen',
      icon: FULL_SCREEN_ICON,
      isOn: screen.of(state) === 'on',
      places: ['header'],
      run: toggle,
    },
  ],
};
