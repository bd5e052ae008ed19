import type { Player } from '../player/contract';
import { listen, together, type CleanUp } from '../player/listen';
import { withModule } from '../player/on-demand';
import { connectedPads } from './connected-pads';
import { askForLayout } from './layout';
import { keepFocusOnBoard } from './own-layout';
import { ignoreStrayInput } from './stray-input';

/** The code that polls gamepads is fetched once one has been connected. */
function awaitGamepad(player: Player, root: HTMLElement): CleanUp {
  const view = root.ownerDocument.defaultView ?? window;
  let stop: CleanUp | undefined;
  function read(): void {
    stop ??= withModule(
      player,
      () => import('./gamepad'),
      ({ watchGamepads }) => watchGamepads(player, root),
    );
  }
  if (connectedPads(view).length > 0) read();
  return together(listen(view, 'gamepadconnected', read), () => stop?.());
}

/** Starts all input that belongs to a game's root but its keys, which come through React. */
export function connectInput(player: Player, root: HTMLElement, hasOwnLayout: boolean): CleanUp {
  askForLayout();
  return together(
    ignoreStrayInput(player, root),
    awaitGamepad(player, root),
    hasOwnLayout ? keepFocusOnBoard(root) : undefined,
  );
}
