import { findCommand } from '../player/commands';
import type { Player } from '../player/contract';
import { CONFIRM } from '../player/keys';
import { hasEnded, isInPlay, type PlayerState } from '../player/state';

export interface PressOptions {
  /** A key that is being held. */
  readonly isRepeat?: boolean;
  /** With Shift. */
  readonly isFar?: boolean;
}

/** Where every device sends its input, as names of controls and commands. */
export interface Router {
  /** A key, button or finger went down, and means the first of `names` that it can. Says whether it was used. */
  press(source: string, names: readonly string[], options?: PressOptions): boolean;
  release(source: string): void;
  /** A press and its release, as a swipe is. */
  tap(name: string): boolean;
  releaseAll(): void;
}

/** A player who is still tapping as the game ends has to stop for this long to begin the next. */
export const TAPPING_PAUSE_MS = 600;

/** Whether the player's own game waits for them, and for nothing of the host's. */
function isWaiting({ status, show, props }: PlayerState): boolean {
  return !show && !props.paused && (status === 'ready' || status === 'paused');
}

function createRouter(player: Player): Router {
  /** The control that each source holds down. Two keys can hold one control. */
  const held = new Map<string, string>();
  let tappedAtMs = -Infinity;

  function pressControl(source: string, name: string, { isRepeat, isFar }: PressOptions): void {
    const { press, pressFar, release, repeat } = player.getState().definition.controls[name];
    const isHeld = [...held.values()].includes(name);
    if (release !== undefined) held.set(source, name);
    // A key that stayed down through a pause takes hold again as it repeats.
    const isWanted = release === undefined ? !isRepeat || repeat : !isHeld || (isRepeat && repeat);
    if (!isWanted) return;
    player.play(isFar && pressFar ? pressFar(player.getState().run.state) : [press]);
  }

  /** Notes a press of a button that confirms, and says whether it belongs to the game just ended. */
  function isStillTapping(): boolean {
    const state = player.getState();
    const isLate = hasEnded(state.status) && performance.now() - tappedAtMs < TAPPING_PAUSE_MS;
    if (isLate || isInPlay(state)) tappedAtMs = performance.now();
    return isLate;
  }

  const router: Router = {
    press(source, names, options = {}) {
      if (names.includes(CONFIRM) && isStillTapping()) return true;
      const { controls } = player.getState().definition;
      const control = names.find((name) => Object.hasOwn(controls, name));
      if (control && controls[control].starts && !options.isRepeat && isWaiting(player.getState()))
        player.run(CONFIRM);
      const state = player.getState();
      if (control && isInPlay(state)) {
        pressControl(source, control, options);
        return true;
      }
      const command = names.map((name) => findCommand(state, name)).find(Boolean);
      if (command && (!options.isRepeat || command.repeats)) player.run(command.name);
      return !!command;
    },
    release(source) {
      const name = held.get(source);
      held.delete(source);
      if (name === undefined || [...held.values()].includes(name)) return;
      const release = player.getState().definition.controls[name]?.release;
      if (release !== undefined) player.play([release], 'device');
    },
    tap(name) {
      const isUsed = router.press('tap', [name]);
      router.release('tap');
      return isUsed;
    },
    releaseAll: () => [...held.keys()].forEach(router.release),
  };
  // The player logs the releases itself as it stops, and a new run holds nothing.
  player.subscribe((state, before) => {
    // Holding fire to the last is as good as tapping it.
    if (hasEnded(state.status) && held.size > 0) tappedAtMs = performance.now();
    if (!isInPlay(state) || state.run.setup !== before.run.setup) held.clear();
  });
  return router;
}

const routers = /* @__PURE__ */ new WeakMap<Player, Router>();

/** A player has one router, for all its devices. */
export function routerOf(player: Player): Router {
  const router = routers.get(player) ?? createRouter(player);
  routers.set(player, router);
  return router;
}
