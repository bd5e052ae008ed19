import { forwardRef, useMemo } from 'react';
import { useHelp } from '../../features/hints/useHelp';
import { SHARED_FEATURES } from '../../features/shared';
import { Stat } from '../../parts/Stats';
import { FrameView } from '../../frame/FrameView';
import { useIsomorphicLayoutEffect, usePlayerState } from '../../parts/hooks';
import { OPTIONS_ICON } from '../../parts/Icon';
import { useModule, useTools } from '../../parts/on-demand';
import { useFeature } from '../../frame/useFeature';
import type { FrameProps } from '../../frame/props';
import { withCountdown } from '../../frame/puzzle/countdown';
import { describeCommand } from '../../frame/puzzle/describe';
import { Timer } from '../../features/countdown/Timer';
import { useFrame } from '../../frame/useFrame';
import { usePanel } from '../../frame/usePanel';
import { withoutUnset } from '../../player/values';
import { Board } from './Board';
import { SOKOBAN } from './definition';
import { countOf, sourceOf } from './levels/naming';
import type { Level } from './levels/selection';
import { rateWin } from './levels/stars';
import { useLevels } from './levels/useLevels';
import type { SokobanHandle, SokobanProps, SokobanResult } from './props';
import { describeBoard } from './words';

const LEVELS_ICON = 'M4 4h6v6H4zm10 0h6v6h-6zM4 14h6v6H4zm10 0h6v6h-6z';

const loadLevels = (): Promise<unknown> => import('./levels');
const loadHints = (): Promise<unknown> =>
  import('./solving').then(({ loadWorker }) => loadWorker());

/** The props that are the frame's, with the level and its stars added to each result. */
function framePropsOf(props: SokobanProps, index: number, open?: Level): FrameProps {
  const {
    level,
    collection,
    seed,
    difficulty,
    defaultLevelIndex,
    levelIndex,
    onLevelChange,
    unlock,
    progress,
    onProgress,
    hints,
    allowFiles,
    cellSize,
    sprites,
    countdownMs,
    onEnd,
    endScreen,
    share,
    ...shared
  } = props;
  type Result = Omit<SokobanResult, 'levelIndex'>;
  function complete(result: Result): SokobanResult {
    const { outcome, replay, assisted, score } = result;
    const rating = outcome === 'won' && rateWin(replay.setup.level, assisted ? null : score, open);
    return { ...result, levelIndex: index, ...rating };
  }
  return {
    ...shared,
    onEnd: onEnd && ((result: Result) => onEnd(complete(result))),
    endScreen:
      typeof endScreen === 'function' ? (result: Result) => endScreen(complete(result)) : endScreen,
    share: typeof share === 'function' ? (result: Result) => share(complete(result)) : share,
  };
}

/** Push every box onto a goal. */
export const Sokoban = /* @__PURE__ */ forwardRef<SokobanHandle, SokobanProps>(
  function Sokoban(givenProps, ref) {
    const props = { ...withoutUnset(givenProps), endScreen: givenProps.endScreen };
    const [levels, open] = useLevels(props);
    const { index, collection } = open;
    const level = collection?.levels[index];
    const [source, config] = withCountdown(sourceOf(open, props), props.countdownMs);
    const frame = useFrame(SOKOBAN, source, framePropsOf(props, index, level), ref, config);
    const { player, t } = frame;
    // A change of store is found out after its render, and the levels must hear of it.
    usePlayerState(player, (_, { storageGeneration }) => storageGeneration);
    useIsomorphicLayoutEffect(() => levels.configure(player, props));

    const [mode, hasNoBoard] = usePlayerState(
      player,
      ({ status }, state) => [state.mode.kind, status === 'loading' || status === 'error'] as const,
    );
    const rating = usePlayerState(player, (_, { status, run, isAssisted }) =>
      status === 'won'
        ? rateWin(run.setup.level, isAssisted ? null : run.state.moves, level)
        : undefined,
    );
    // Winning a board that the handle set up unlocks nothing.
    const mayGoOn = usePlayerState(
      player,
      (_, { run, given }) => props.unlock !== 'in-order' || run.setup.level === given.level,
    );
    const count = props.challenge ? 1 : countOf(open);
    const hasPicker = count > 1 || !!collection?.problems.length || !!collection?.file;
    const allowsFiles = props.allowFiles && !props.controller && !props.daily && !props.challenge;
    const { title, author } = (mode === 'play' && level) || {};

    const [help, hints] = useHelp(frame, () => import('./solving'), props.hints ?? true);
    const demo = useModule(player, () => import('./solving'), mode === 'autoplay' && 'now');
    const picker = usePanel({
      intent: 'levels',
      label: t('sokoban.levels'),
      icon: LEVELS_ICON,
      isDisabled: hasNoBoard || !hasPicker,
    });
    const hasProgress = usePlayerState(
      player,
      (_, { records }) =>
        props.progress !== undefined || (!!props.onProgress && Object.keys(records).length > 0),
    );
    const mayMakeProgress = props.onProgress && frame.wasFocused;
    const more = useModule(
      player,
      () => import('./levels'),
      picker.request || hasProgress ? 'now' : (collection || mayMakeProgress) && 'soon',
      picker.request,
    );
    useFeature(
      frame,
      useMemo(() => more?.followLevels(levels), [more, levels]),
    );
    const settings = usePanel({
      intent: 'options',
      label: t('options'),
      icon: OPTIONS_ICON,
      isDisabled: hasNoBoard,
    });
    // Neither copying nor a drop can wait for a fetch.
    const tools = useTools(frame, () => import('./tools'), settings.request ?? allowsFiles);
    const takeDrops = useMemo(() => tools?.takeDrops(levels), [tools, levels]);
    useFeature(frame, tools?.transferMoves);
    useFeature(frame, tools?.animateBoard);
    useFeature(frame, allowsFiles ? takeDrops : undefined);

    const next = { intent: 'next', label: t('sokoban.next'), run: () => levels.open(index + 1) };
    return (
      <FrameView
        frame={frame}
        features={SHARED_FEATURES}
        tools={[
          ...help,
          describeCommand(frame, describeBoard),
          ...(hasPicker ? [picker.command] : []),
          settings.command,
        ]}
        stats={
          <>
            {count > 1 && mode === 'play' && <Stat label={t('sokoban.level')} value={index + 1} />}
            <Timer frame={frame} />
          </>
        }
        prefetch={[...(hasPicker ? [loadLevels] : []), ...(help.length > 0 ? [loadHints] : [])]}
        nextCommand={index + 1 < count && mayGoOn ? next : undefined}
        rating={rating}
        levelName={count > 1 ? `${t('sokoban.level')} ${index + 1}` : undefined}
        demoBar={demo && <demo.GameDemo frame={frame} isCampaign={open.kind === 'campaign'} />}
        panels={
          <>
            {more && picker.request && (
              <more.Picker frame={frame} levels={levels} props={props} onClose={picker.close} />
            )}
            {tools && settings.request && (
              <tools.Settings
                frame={frame}
                solve={help.find(({ intent }) => intent === 'solve')}
                openFile={allowsFiles ? levels.openFile : undefined}
                onClose={settings.close}
              />
            )}
          </>
        }
      >
        <Board
          frame={frame}
          cellSize={props.cellSize}
          sprites={props.sprites}
          HintTrail={hints?.HintTrail}
        />
        {(title || author) && (
          <div data-part="credit">{[title, author].filter(Boolean).join(' · ')}</div>
        )}
      </FrameView>
    );
  },
);
