import { labelsOf, scoreText } from './attempt-text';
import type { Command } from './commands';
import type { Player } from './contract';
import { PAUSE_ICON, PLAY_ICON, REDO_ICON, RESTART_ICON, UNDO_ICON } from './icons';
import { CLOSE } from './keys';
import {
  canRewind,
  hasEnded,
  hasStartScreen,
  isGated,
  isInPlay,
  isUnderWay,
  shownStatus,
  type Notice,
  type PlayerState,
} from './state';

type Commands = (Command | false | undefined)[];

/** Focus moves first: the button that was clicked is about to leave the page. */
export function focusing(action: (player: Player) => void): Command['run'] {
  return (player) => {
    player.focus();
    action(player);
  };
}

export const start = focusing((player) => player.start());
export const resume = focusing((player) => player.resume());
const continueKept = focusing((player) => player.continueKept());
const MAIN_BUTTON = { places: ['card'], isPrimary: true } as const;

function startCommands(state: PlayerState): Commands {
  const { kept } = state;
  if (isGated(state)) return [{ name: 'start', run: kept ? continueKept : start }];
  return [
    // First, so that a stray key after a stray Quit loses nothing.
    kept && {
      name: 'continue',
      label: [state.t('continue'), ...labelsOf(state, kept.run), scoreText(state, kept.run)].join(
        ' · ',
      ),
      ...MAIN_BUTTON,
      order: -1,
      run: continueKept,
    },
    { name: 'start', ...MAIN_BUTTON, run: start },
  ];
}

function cardCommands(state: PlayerState): Commands {
  const { status, error } = state;
  if (status === 'ready') return startCommands(state);
  if (status === 'paused') return [{ name: 'resume', ...MAIN_BUTTON, order: -1, run: resume }];
  if (hasEnded(status)) return [{ name: 'playAgain', ...MAIN_BUTTON, run: start }];
  const mayRetry = error?.code === 'load-failed';
  return [mayRetry && { name: 'retry', ...MAIN_BUTTON, run: (player) => player.retryLoading() }];
}

/** Whether Quit would do anything: leave a game, reach a start screen with a choice, or tell the host. */
function canQuit(state: PlayerState): boolean {
  const { status, props, isSeedDrawn } = state;
  return hasEnded(status)
    ? isSeedDrawn || !!(props.onQuit || props.startScreen)
    : isUnderWay(state);
}

function quitCommand(state: PlayerState): Command | false {
  return (
    canQuit(state) &&
    hasStartScreen(state) && {
      name: 'quit',
      places: state.status === 'playing' ? [] : ['card'],
      order: 9,
      run: (player) => player.quit(),
    }
  );
}

function pauseCommand(state: PlayerState): Command {
  const isPaused = shownStatus(state) === 'paused';
  return {
    name: 'pause',
    label: state.t(isPaused ? 'resume' : 'pause'),
    icon: isPaused ? PLAY_ICON : PAUSE_ICON,
    isEnabled: isPaused || shownStatus(state) === 'playing',
    isEssential: !!state.show,
    places: state.pace.runsByItself ? ['toolbar'] : [],
    run: isPaused ? resume : (player) => player.pause(),
  };
}

function historyCommands(state: PlayerState): Commands {
  const { pace, definition, run, status, show } = state;
  const hasUndo = pace.hasHistory && definition.canUndo !== false;
  const step = (name: 'undo' | 'redo', icon: string, isPossible: boolean): Command => ({
    name,
    icon,
    isEnabled: canRewind(state) && isPossible,
    places: ['toolbar'],
    repeats: true,
    run: (player) => player[name](),
  });
  return [
    hasUndo && step('undo', UNDO_ICON, run.canUndo),
    hasUndo && step('redo', REDO_ICON, run.canRedo),
    {
      name: 'restart',
      icon: RESTART_ICON,
      isEnabled: !show && (isUnderWay(state) || hasEnded(status)),
      places: [
        ...(pace.hasHistory ? (['toolbar'] as const) : []),
        ...(!show && status === 'paused' ? (['card'] as const) : []),
      ],
      run: focusing((player) => player.restart()),
    },
  ];
}

export function closeNotice(player: Player, { id, onClose }: Notice): void {
  player.dismiss(id);
  onClose?.();
}

function noticeCommands(state: PlayerState): Commands {
  const notice = state.notices.at(-1);
  if (!notice) return [];
  const { offer } = notice;
  // In a real-time game, Escape can't wait for a notice to be closed before it pauses.
  const isUrgent = state.pace.runsByItself && isInPlay(state);
  return [
    !isUrgent && { name: CLOSE, run: (player) => closeNotice(player, notice) },
    offer && { name: offer.name, order: 1, run: offer.run },
  ];
}

/** The commands that every game has. */
export function standardCommands(state: PlayerState): Commands {
  return [
    ...noticeCommands(state),
    ...(state.show ? [] : [...cardCommands(state), quitCommand(state)]),
    pauseCommand(state),
    ...historyCommands(state),
  ];
}
