import {
  slidingPuzzle,
  type SlidingPuzzleAction as Action,
  type SlidingPuzzleOptions as Options,
  type SlidingPuzzleState as State,
  type SlidingPuzzleSummary as Summary,
} from '@gamelets/core/sliding-puzzle';
import { forwardRef, useState } from 'react';
import type { Command } from '../../input/intents';
import type { PuzzleMessages } from '../../shell/all-messages';
import type { GameProps } from '../../shell/props';
import type { PuzzleIntent } from '../../shell/puzzle/kit';
import { usePuzzleTools } from '../../shell/puzzle/usePuzzleTools';
import { Shell } from '../../shell/Shell';
import { useChoice } from '../../shell/useChoice';
import { anyHost, useHost } from '../../shell/useHost';
import { useImages } from '../../shell/useImages';
import { OPTIONS_ICON, usePanel } from '../../shell/usePanel';
import { useEngineState } from '../../store/hooks';
import type { PuzzleHandle } from '../../store/types';
import { Board, type SlidingPuzzleNumbers } from './Board';
import { SLIDING_PUZZLE_KIT, describeBoard, type SlidingPuzzleHost } from './kit';
import type { SLIDING_PUZZLE_MESSAGES } from './messages';
import type { SLIDING_PUZZLE_OPTION_MESSAGES } from './option-messages';
import { Timer } from './Timer';
import { usePicture } from './usePicture';

/** Every string of `<SlidingPuzzle>`. */
export type SlidingPuzzleMessages = PuzzleMessages &
  typeof SLIDING_PUZZLE_MESSAGES &
  typeof SLIDING_PUZZLE_OPTION_MESSAGES;

/** The ref of `<SlidingPuzzle>`. */
export type SlidingPuzzleHandle = PuzzleHandle<Options, State, Action, Summary>;

/** The props of `<SlidingPuzzle>`. Given `size`, `seed` or `tiles`, it has no start screen. */
export interface SlidingPuzzleProps
  extends
    Options,
    GameProps<
      Options,
      State,
      Action,
      Summary,
      SlidingPuzzleMessages,
      PuzzleIntent | 'quit' | 'peek' | 'small' | 'medium' | 'large'
    > {
  /** The URL of a picture of any shape, which is cropped to the board. */
  image?: string;
  /** What tiles show until the player chooses otherwise. Default: `'on'`. */
  numbers?: SlidingPuzzleNumbers;
  /** Whether Hint and Solve are offered. Default: true. */
  hints?: boolean;
  /** Lets the player pick a photo, which never leaves the browser. */
  allowFiles?: boolean;
}

const PEEK_ICON = 'M4 5h16v14H4zm0 11 5-5 6 8m-2-3 3-3 4 4';
const OFFERED_SIDES = { small: 3, medium: 4, large: 5 };

/** The three usual sizes, and the present one if it is none of them. */
function sizeCommands({ engine, t }: SlidingPuzzleHost, rows: number, columns: number): Command[] {
  const command = (intent: string, size: { rows: number; columns: number }): Command => ({
    intent,
    label: t('sliding-puzzle.size', size),
    isPrimary: size.rows === rows && size.columns === columns,
    run: () => engine.begin({ size }),
  });
  const usual = Object.entries(OFFERED_SIDES).map(([intent, side]) =>
    command(intent, { rows: side, columns: side }),
  );
  return usual.some(({ isPrimary }) => isPrimary)
    ? usual
    : [...usual, command('start', { rows, columns })];
}

/** Slide the tiles of a picture back into order. */
export const SlidingPuzzle = /* @__PURE__ */ forwardRef<SlidingPuzzleHandle, SlidingPuzzleProps>(
  function SlidingPuzzle(
    { size, seed, tiles, image, numbers: givenNumbers = 'on', hints = true, allowFiles, ...props },
    ref,
  ) {
    const host = useHost(slidingPuzzle, SLIDING_PUZZLE_KIT, { size, seed, tiles }, props, ref);
    const { engine, t } = host;
    const [state, status] = useEngineState(engine, (view) => [view.state, view.status] as const);
    const [numbers, onNumbersChange] = useChoice(givenNumbers);
    const [picture, setPhoto] = usePicture(image);
    const loaded = useImages({ puzzle: picture }, engine.report).puzzle;
    // A look at the picture lasts until the position changes.
    const [peekedAt, setPeekedAt] = useState<State>();
    const isPeeking = peekedAt === state;
    if (peekedAt && !isPeeking) setPeekedAt(undefined);

    const { tools, hintSheet } = usePuzzleTools(
      host,
      (board) => describeBoard(board, t),
      hints ? () => import('./SlidingPuzzleHints') : undefined,
    );
    const options = usePanel(
      {
        intent: 'options',
        label: t('options'),
        icon: OPTIONS_ICON,
        isDisabled: status === 'error',
      },
      () => import('./Settings'),
      {
        host,
        numbers,
        onNumbersChange,
        solve: tools.find(({ intent }) => intent === 'solve'),
        onPhoto: allowFiles ? setPhoto : undefined,
      },
    );
    const peek: Command = {
      intent: 'peek',
      label: t('sliding-puzzle.peek'),
      icon: PEEK_ICON,
      isOn: isPeeking,
      isDisabled: status !== 'playing',
      run: () => setPeekedAt(isPeeking ? undefined : state),
    };

    return (
      <Shell
        host={anyHost(host)}
        tools={[...tools, peek, options.command]}
        stats={<Timer host={host} />}
        startCommands={sizeCommands(host, state.rows, state.columns)}
        sheets={
          <>
            {hintSheet}
            {options.sheet}
          </>
        }
      >
        <Board
          host={host}
          image={picture ? (loaded ?? 'loading') : undefined}
          numbers={loaded === null ? 'only' : numbers}
          isPeeking={isPeeking}
        />
      </Shell>
    );
  },
);
