import { CONFIRM, primaryOf, type Command } from '../input/intents';
import type { GameMode } from '../store/engine-types';
import { hasStartScreen } from '../store/model';
import type { GameStatus } from '../store/types';
import { PAUSE_ICON, PLAY_ICON } from './icons';
import type { Host } from './useHost';

/** What a game adds to the shell's screens. */
export interface Screens {
  /** In place of Start, where the host left the setup open. */
  readonly startCommands?: readonly Command[];
  /** Ahead of Play again, after a win. */
  readonly nextCommand?: Command;
}

export function pauseCommand({ engine, t }: Host, status: GameStatus): Command {
  const isPaused = status === 'paused';
  return {
    intent: 'pause',
    label: t(isPaused ? 'resume' : 'pause'),
    icon: isPaused ? PLAY_ICON : PAUSE_ICON,
    isDisabled: !isPaused && status !== 'playing',
    run: isPaused ? engine.controller.resume : engine.controller.pause,
  };
}

/** The buttons of the screen for `status`. While playing there is none, but their keys work. */
export function screenCommands(
  { engine, kit, t }: Host,
  status: GameStatus,
  mode: GameMode,
  { startCommands, nextCommand }: Screens,
): readonly Command[] {
  const { controller } = engine;
  const command = (intent: string, run: () => void): Command => ({ intent, label: t(intent), run });
  const start = command('start', controller.start);
  if (mode !== 'play') return mode === 'autoplay' && status !== 'error' ? [start] : [];

  const quit = hasStartScreen(engine.getState()) ? [command('quit', controller.quit)] : [];
  const watch = (): void => engine.update({ watched: controller.getReplay() });
  switch (status) {
    case 'ready':
      return [
        ...((quit.length > 0 && startCommands) || [start]),
        ...(kit.quitsFromStart ? quit : []),
      ];
    case 'playing':
      return quit;
    case 'paused':
      return [
        command('resume', controller.resume),
        command('restart', () => controller.restart()),
        ...quit,
      ];
    case 'won':
    case 'lost':
      return [
        ...(status === 'won' && nextCommand ? [nextCommand] : []),
        command('playAgain', controller.start),
        command('watch', watch),
        ...quit,
      ];
    default:
      return [];
  }
}

export function confirmCommand(commands: readonly Command[]): Command[] {
  const first = primaryOf(commands);
  return first && first.intent !== 'quit' ? [{ ...first, intent: CONFIRM }] : [];
}
