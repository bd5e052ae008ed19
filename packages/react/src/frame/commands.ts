import { CLOSE, CONFIRM, primaryOf, type Command } from '../input/commands';
import { hasEnded, hasStartScreen, isInPlay, shownStatus, snapshotOf } from '../player/state';
import type { Frame } from './frame';
import { PAUSE_ICON, PLAY_ICON, QUIT_ICON, REDO_ICON, RESTART_ICON, UNDO_ICON } from './icons';

/** What a game adds to the frame's screens. */
export interface Screens {
  /** In place of Start, where the host left the setup open. */
  readonly startCommands?: readonly Command[];
  /** Ahead of Play again, after a win. */
  readonly nextCommand?: Command;
  readonly shareCommand?: Command;
}

/** A command that is labelled by the message of its own name. */
export function command({ t }: Frame, intent: string, run: () => void): Command {
  return { intent, label: t(intent), run };
}

/** Whether the host's own start screen is what stands before the game. */
export function isGated({ player, props }: Frame): boolean {
  return !!props.startScreen && player.getState().status === 'ready';
}

/** Whether the error came from the challenge's replay, not from the host's props or a download. */
export function isBadChallenge({ player }: Frame): boolean {
  const { mode, error } = player.getState();
  const isOfLink = !!error && error.code !== 'invalid-option' && error.code !== 'load-failed';
  return mode.kind === 'play' && isOfLink && !!player.getSettings().challenge;
}

/** What a host's start screen does to let the player in. */
export function passGate({ player }: Frame): void {
  player.focus();
  if (player.getState().kept) player.continueKept();
  else player.start();
}

/** Ends the attract mode. A host's start screen, or the offer to continue, still comes first. */
export function takeOver({ player, props }: Frame): void {
  player.focus();
  if (props.startScreen || player.getState().kept) player.returnFrom('autoplay');
  else player.start();
}

export function closeCommand({ t }: Frame, run: () => void): Command {
  return { intent: CLOSE, label: t('close'), icon: QUIT_ICON, run };
}

export function pauseCommand({ player, controller, t }: Frame): Command {
  const status = shownStatus(player.getState());
  const isPaused = status === 'paused';
  return {
    intent: 'pause',
    label: t(isPaused ? 'resume' : 'pause'),
    icon: isPaused ? PLAY_ICON : PAUSE_ICON,
    isDisabled: !isPaused && status !== 'playing',
    run: isPaused ? controller.resume : controller.pause,
  };
}

/** Undo, redo and restart, for a game that is played in turns. */
export function historyCommands(frame: Frame): Command[] {
  const { player, controller, definition } = frame;
  const state = player.getState();
  const { canUndo, canRedo } = snapshotOf(state);
  const isOn = isInPlay(state) || hasEnded(state.status);
  const restart = {
    ...command(frame, 'restart', () => controller.restart()),
    icon: RESTART_ICON,
    isDisabled: !isOn,
  };
  if (definition.canUndo === false) return [restart];
  return [
    {
      ...command(frame, 'undo', player.undo),
      icon: UNDO_ICON,
      isDisabled: !canUndo,
      repeats: true,
    },
    {
      ...command(frame, 'redo', player.redo),
      icon: REDO_ICON,
      isDisabled: !canRedo,
      repeats: true,
    },
    restart,
  ];
}

function startScreenCommands(frame: Frame, quit: Command[], { startCommands }: Screens): Command[] {
  const { player, controller, definition } = frame;
  if (isGated(frame)) return [];
  const starts = (quit.length > 0 && startCommands) || [command(frame, 'start', controller.start)];
  const leave = definition.quitsFromStart ? quit : [];
  if (!player.getState().kept) return [...starts, ...leave];
  // Continue comes first, so that a stray key after a stray Quit loses nothing.
  const resume = { ...command(frame, 'continue', () => passGate(frame)), isPrimary: true };
  return [resume, ...starts, ...leave];
}

/** The buttons of the player's own screen. While playing there is none, but their keys work. */
export function screenCommands(frame: Frame, screens: Screens): Command[] {
  const { player, controller } = frame;
  const state = player.getState();
  const quit = hasStartScreen(state) ? [command(frame, 'quit', controller.quit)] : [];
  switch (state.status) {
    case 'ready':
      return startScreenCommands(frame, quit, screens);
    case 'playing':
      return quit;
    case 'paused':
      return [
        command(frame, 'resume', controller.resume),
        command(frame, 'restart', () => controller.restart()),
        ...quit,
      ];
    case 'won':
    case 'lost':
      return [
        ...(state.status === 'won' && screens.nextCommand ? [screens.nextCommand] : []),
        command(frame, 'playAgain', controller.start),
        ...(screens.shareCommand ? [screens.shareCommand] : []),
        command(frame, 'watch', () => player.watch(player.getReplay())),
        ...quit,
      ];
    default:
      return [];
  }
}

/** The buttons of the loading and error screens. */
export function coverCommands(frame: Frame): Command[] {
  const { player } = frame;
  const { mode, error } = player.getState();
  const { daily, challenge } = player.getSettings();
  if (mode.kind === 'play' && error && (daily || challenge)) {
    if (error.code === 'load-failed') return [command(frame, 'retry', player.retryOccasion)];
    const startAlone = (): void => {
      player.dropChallenge();
      if (!frame.props.startScreen) frame.controller.start();
    };
    return isBadChallenge(frame) ? [command(frame, 'start', startAlone)] : [];
  }
  if (mode.kind === 'autoplay') return [command(frame, 'start', () => takeOver(frame))];
  const canClose = mode.kind === 'replay' && !mode.isHosts;
  return canClose ? [command(frame, CLOSE, () => player.returnFrom('replay'))] : [];
}

/** What Enter does on a screen. */
export function confirmCommand(commands: readonly Command[]): Command[] {
  const first = primaryOf(commands);
  return first && first.intent !== 'quit' ? [{ ...first, intent: CONFIRM }] : [];
}
