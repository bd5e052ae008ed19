import type { Summary } from '@gamelets/core';
import { useState, type ReactNode } from 'react';
import type { Command } from '../../input/intents';
import { useEngineState } from '../../store/hooks';
import { NO_HELP } from '../../store/model';
import type { Loader } from '../kit';
import { Lazy } from '../Lazy';
import { anyHost, type Host } from '../useHost';

const UNDO_ICON = 'M9 5 4 10l5 5M4 10h11a5 5 0 0 1 0 10h-3';
const REDO_ICON = 'm15 5 5 5-5 5m5-5H9a5 5 0 0 0 0 10h3';
const RESTART_ICON = 'M20 4v5h-5m4.5 0A8 8 0 1 0 20 14';
const HINT_ICON = 'M10 21h4m-5-4v-2a6.5 6.5 0 1 1 6 0v2z';

export interface PuzzleTools {
  /** Undo, redo and restart; hint and solve unless they are off; and reading the board aloud. */
  readonly tools: readonly Command[];
  /** Among the shell's `sheets`. */
  readonly hintSheet: ReactNode;
}

/** The commands that the puzzles share. `loadHints` is left out where the host turned hints off. */
export function usePuzzleTools<O, S, A, M extends Summary, T>(
  host: Host<O, S, A, M, T>,
  describe: (state: S) => readonly string[],
  loadHints?: Loader<{ host: Host<O, S, A, M, T> }>,
): PuzzleTools {
  const { engine, voice } = host;
  const { t } = anyHost(host);
  const { controller } = engine;
  const [status, canUndo, canRedo, wantsHelp] = useEngineState(
    engine,
    (view) => [view.status, view.canUndo, view.canRedo, !!view.help] as const,
  );
  // Once loaded, the hints stay mounted, to keep their plan and their worker.
  const [hasAsked, setHasAsked] = useState(false);
  if (wantsHelp && !hasAsked) setHasAsked(true);

  const tool = (intent: string, run: () => void, isEnabled: boolean, icon?: string): Command => ({
    intent,
    label: t(intent),
    icon,
    isDisabled: !isEnabled,
    run,
  });
  const isPlaying = status === 'playing';
  const onError = (error: unknown): void => {
    engine.update(NO_HELP);
    setHasAsked(false);
    engine.report(error);
  };
  return {
    tools: [
      { ...tool('undo', controller.undo, canUndo, UNDO_ICON), repeats: true },
      { ...tool('redo', controller.redo, canRedo, REDO_ICON), repeats: true },
      tool('restart', () => controller.restart(), isPlaying || status === 'won', RESTART_ICON),
      ...(loadHints
        ? [
            tool('hint', controller.hint, isPlaying, HINT_ICON),
            tool('solve', () => engine.ask('solve'), isPlaying),
          ]
        : []),
      {
        intent: 'describe',
        label: '',
        run: () => voice.tell({ text: describe(engine.getState().state).join(' ') }),
      },
    ],
    hintSheet: loadHints && hasAsked && (
      <Lazy load={loadHints} props={{ host }} onError={onError} />
    ),
  };
}
