import type {
  SlidingPuzzleAction as Action,
  SlidingPuzzleEvent as Event,
  SlidingPuzzleOptions as Options,
  SlidingPuzzleState as State,
  SlidingPuzzleSummary as Summary,
} from '@gamelets/core/sliding-puzzle';
import { forwardRef, useState } from 'react';
import { useDemo } from '../../features/attract/useDemo';
import { useHelp } from '../../features/hints/useHelp';
import { SHARED_FEATURES } from '../../features/shared';
import { Button } from '../../parts/Button';
import { useFaults } from '../../frame/check-props';
import { FrameView } from '../../frame/FrameView';
import { usePlayerState } from '../../parts/hooks';
import { OPTIONS_ICON } from '../../parts/Icon';
import { useTools } from '../../parts/on-demand';
import { useFeature } from '../../frame/useFeature';
import type { GameProps } from '../../frame/props';
import {
  withCountdown,
  type CountdownProps,
  type PuzzleResult,
  type ResultProps,
} from '../../frame/puzzle/countdown';
import { describeCommand } from '../../frame/puzzle/describe';
import type { PuzzleIntent } from '../../frame/puzzle/keys';
import { Timer } from '../../features/countdown/Timer';
import { useFrame } from '../../frame/useFrame';
import { useImages } from '../../boards/useImages';
import { usePanel } from '../../frame/usePanel';
import type { Command } from '../../input/commands';
import { needsStartScreen } from '../../player/state';
import type { BlockedEvent, PuzzleHandle } from '../../player/types';
import { Board, type SlidingPuzzleNumbers } from './Board';
import { CENTRE, checkImagePosition } from './crop';
import { SLIDING_PUZZLE } from './definition';
import { RivalMap } from './RivalMap';
import { sizeCommands } from './sizes';
import { useGallery } from './useGallery';
import { useNumbers } from './useNumbers';
import { usePicture } from './usePicture';
import { useRating } from './useRating';
import { describeBoard } from './words';

/** The ref of `<SlidingPuzzle>`. */
export type SlidingPuzzleHandle = PuzzleHandle<Options, State, Action, Summary>;

/** The props of `<SlidingPuzzle>`. Given `size`, `seed` or `tiles`, it has no start screen. */
export interface SlidingPuzzleProps
  extends
    Options,
    CountdownProps,
    Omit<
      GameProps<
        Options,
        State,
        Action,
        Summary,
        PuzzleIntent | 'quit' | 'peek' | 'small' | 'medium' | 'large',
        Event | BlockedEvent
      >,
      'onEnd' | 'endScreen' | 'share'
    >,
    ResultProps<PuzzleResult<Options, Action, Summary>> {
  /** The URL of a picture of any shape, which is cropped to the board. */
  image?: string;
  /** The point of `image` that cropping keeps, each from 0 to 1. Default: its centre. */
  imagePosition?: { readonly x: number; readonly y: number };
  /** What tiles show until the player chooses otherwise. Default: `'on'`. */
  numbers?: SlidingPuzzleNumbers;
  /** Whether Hint and Solve are offered. Default: true. */
  hints?: boolean;
  /** Lets the player pick a photo, which goes nowhere but under `storageKey`. */
  allowFiles?: boolean;
}

const loadHints = (): Promise<unknown> =>
  import('./solving').then(({ loadWorker }) => loadWorker());

const PEEK_ICON = 'M4 5h16v14H4zm0 11 5-5 6 8m-2-3 3-3 4 4';

/** Slide the tiles of a picture back into order. */
export const SlidingPuzzle = /* @__PURE__ */ forwardRef<SlidingPuzzleHandle, SlidingPuzzleProps>(
  function SlidingPuzzle(
    {
      size,
      seed,
      tiles,
      countdownMs,
      image,
      imagePosition,
      numbers: givenNumbers,
      hints,
      allowFiles,
      ...props
    },
    ref,
  ) {
    const [source, config] = withCountdown({ size, seed, tiles }, countdownMs);
    const frame = useFrame(SLIDING_PUZZLE, source, props, ref, { ...config, offered: {} });
    const { player, t } = frame;
    const [state, status, isSizeOpen] = usePlayerState(
      player,
      (shown, own) => [shown.state, shown.status, needsStartScreen(own)] as const,
    );
    const [numbers, onNumbersChange] = useNumbers(player, givenNumbers);
    const { url: picture, isPhoto, show: showPhoto } = usePicture(player, image, allowFiles);
    const loaded = useImages({ puzzle: picture }, player.report).puzzle;
    const [position, faults] = checkImagePosition(imagePosition);
    useFaults(player, faults);
    // A look at the picture lasts until the position changes.
    const [peekedAt, setPeekedAt] = useState<State>();
    const isPeeking = peekedAt === state;
    if (peekedAt && !isPeeking) setPeekedAt(undefined);
    const peek: Command = {
      intent: 'peek',
      label: t('sliding-puzzle.peek'),
      icon: PEEK_ICON,
      isOn: isPeeking,
      isDisabled: status !== 'playing',
      run: () => setPeekedAt(isPeeking ? undefined : state),
    };

    const [help] = useHelp(frame, () => import('./solving'), hints ?? true);
    const settings = usePanel({
      intent: 'options',
      label: t('options'),
      icon: OPTIONS_ICON,
      isDisabled: status === 'error',
    });
    const tools = useTools(frame, () => import('./tools'), settings.request);
    function setPhoto(photo?: Blob): void {
      showPhoto(photo);
      if (photo || isPhoto) void tools?.keepPhoto(frame, photo, image);
    }
    useFeature(frame, tools?.animateBoard);
    const gallery = useGallery(frame, !image, !!settings.request);
    const browse = {
      intent: 'pictures',
      label: t('sliding-puzzle.pictures'),
      icon: PEEK_ICON,
      run: settings.command.run,
    };

    return (
      <FrameView
        frame={frame}
        features={SHARED_FEATURES}
        tools={[...help, describeCommand(frame, describeBoard), peek, settings.command]}
        stats={
          <>
            <RivalMap frame={frame} />
            <Timer frame={frame} label={t('sliding-puzzle.time')} />
          </>
        }
        prefetch={hints === false ? [] : [loadHints]}
        rating={useRating(frame)}
        startCommands={isSizeOpen ? sizeCommands(frame, state) : undefined}
        startContent={
          gallery && frame.allows('options') && <Button frame={frame} command={browse} />
        }
        onEscape={isPeeking ? peek.run : undefined}
        demoBar={useDemo(frame, () => import('./solving'))}
        panels={
          tools &&
          settings.request && (
            <tools.Settings
              frame={frame}
              numbers={numbers}
              solve={help.find(({ intent }) => intent === 'solve')}
              onNumbersChange={onNumbersChange}
              hasPhoto={isPhoto && !gallery}
              onPhoto={allowFiles ? setPhoto : undefined}
              onClose={settings.close}
            >
              {gallery && (
                <tools.Thumbnails
                  frame={frame}
                  pictures={gallery.pictures}
                  chosen={picture ? undefined : gallery.chosen}
                  onChoose={(name) => {
                    gallery.choose(name);
                    setPhoto();
                    settings.close();
                  }}
                />
              )}
            </tools.Settings>
          )
        }
      >
        <Board
          frame={frame}
          layers={picture ? undefined : gallery?.layers}
          image={loaded}
          position={image && picture === image ? position : CENTRE}
          numbers={loaded === null ? 'only' : numbers}
          isPeeking={isPeeking}
        />
      </FrameView>
    );
  },
);
