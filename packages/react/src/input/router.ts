import type { Player } from '../player/contract';
import type { CleanUp } from '../player/listen';
import { hasEnded, isInPlay, shownStatus } from '../player/state';
import { CONFIRM, type Command } from './commands';
import type { Controls } from './controls';

/** What input can set off just now. */
export interface Bindings {
  readonly controls: Controls;
  /** Where one key has several, the first that is enabled runs. */
  readonly commands: readonly Command[];
}

export interface PressOptions {
  /** A key that is being held. */
  readonly isRepeat?: boolean;
  /** With Shift. */
  readonly isFar?: boolean;
}

/** Where every device sends its input, as names of controls and commands. */
export interface Router {
  getBindings(): Bindings;
  /** Whether what is on show is under way, be it a game, a replay or an attract mode. */
  isPlaying(): boolean;
  /** A key, button or finger went down, and may mean any of `names`. Says whether it was used. */
  press(source: string, names: readonly string[], options?: PressOptions): boolean;
  release(source: string): void;
  /** A press and its release, as a swipe is. */
  tap(name: string): boolean;
  releaseAll(): void;
  /** Follows the player, until the clean-up is called. */
  connect(): CleanUp;
}

/** A player who is still tapping as the game ends has to stop for this long to begin the next. */
export const TAPPING_PAUSE_MS = 600;

export function createRouter(player: Player, getBindings: () => Bindings): Router {
  /** The control that each source holds down. Two keys can hold one control. */
  const held = new Map<string, string>();
  let tappedAtMs = -Infinity;

  function pressControl(source: string, name: string, { isRepeat, isFar }: PressOptions): void {
    const { press, pressFar, release, repeat } = getBindings().controls[name];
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
    getBindings,
    isPlaying: () => shownStatus(player.getState()) === 'playing',
    press(source, names, options = {}) {
      if (names.includes(CONFIRM) && isStillTapping()) return true;
      const { controls, commands } = getBindings();
      const control = names.find((name) => Object.hasOwn(controls, name));
      if (control && isInPlay(player.getState())) {
        pressControl(source, control, options);
        return true;
      }
      const command = commands.find(
        ({ intent, isDisabled }) => !isDisabled && names.includes(intent),
      );
      if (!options.isRepeat || command?.repeats) command?.run();
      return !!command;
    },
    release(source) {
      const name = held.get(source);
      held.delete(source);
      if (name === undefined || [...held.values()].includes(name)) return;
      const release = getBindings().controls[name]?.release;
      if (release !== undefined) player.play([release], 'device');
    },
    tap(name) {
      const isUsed = router.press('tap', [name]);
      router.release('tap');
      return isUsed;
    },
    releaseAll: () => [...held.keys()].forEach(router.release),
    // The player logs the releases itself as it stops, and a new run holds nothing.
    connect: () =>
      player.subscribe((state, before) => {
        // Holding fire to the last is as good as tapping it.
        if (hasEnded(state.status) && held.size > 0) tappedAtMs = performance.now();
        if (!isInPlay(state) || state.run.setup !== before.run.setup) held.clear();
      }),
  };
  return router;
}
