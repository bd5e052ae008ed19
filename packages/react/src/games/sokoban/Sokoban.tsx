import { forwardRef, useMemo } from 'react';
import { useHelp } from '../../features/hints/useHelp';
import { SHARED_FEATURES } from '../../features/shared';
import { Stat } from '../../frame/Display';
import { FrameView } from '../../frame/FrameView';
import { useMountEffect, usePlayerState } from '../../frame/hooks';
import { OPTIONS_ICON } from '../../frame/icons';
import { useFeature, useModule, useTools } from '../../frame/on-demand';
import type { FrameProps } from '../../frame/props';
import { withCountdown } from '../../frame/puzzle/countdown';
import { describeCommand } from '../../frame/puzzle/describe';
import { Timer } from '../../frame/puzzle/Timer';
import { useFrame } from '../../frame/useFrame';
import { usePanel } from '../../frame/usePanel';
import { withoutUnset } from '../../player/values';
import { Board } from './Board';
import { SOKOBAN } from './definition';
import { countOf, sourceOf } from './levels/naming';
import { useLevels } from './levels/useLevels';
import type { SokobanHandle, SokobanProps, SokobanResult } from './props';
import { describeBoard } from './words';

const LEVELS_ICON = 'M4 4h6v6H4zm10 0h6v6h-6zM4 14h6v6H4zm10 0h6v6h-6z';

const loadLevels = (): Promise<unknown> => import('./levels');
const loadHints = (): Promise<unknown> =>
  import('./solving').then(({ loadWorker }) => loadWorker());

/** The props that are the frame's, with the level added to each result. */
function framePropsOf(props: SokobanProps, levelIndex: number): FrameProps {
  const {
    level,
    collection,
    seed,
    difficulty,
    defaultLevelIndex,
    onLevelChange,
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
  return {
    ...shared,
    onEnd: onEnd && ((result: Result) => onEnd({ ...result, levelIndex })),
    endScreen:
      typeof endScreen === 'function'
        ? (result: Result) => endScreen({ ...result, levelIndex })
        : endScreen,
    share:
      typeof share === 'function' ? (result: Result) => share({ ...result, levelIndex }) : share,
  };
}

/** Push every box onto a goal. */
export const Sokoban = /* @__PURE__ */ forwardRef<SokobanHandle, SokobanProps>(
  function Sokoban(givenProps, ref) {
    const props = withoutUnset(givenProps);
    const [levels, open] = useLevels(props);
    const { index, collection } = open;
    const [source, terms] = withCountdown(sourceOf(open, props), props.countdownMs);
    const frame = useFrame(SOKOBAN, source, framePropsOf(props, index), ref, terms);
    const { player, t } = frame;
    useMountEffect(() => levels.configure(player, props));

    const [mode, hasNoBoard] = usePlayerState(
      player,
      ({ status }, state) => [state.mode.kind, status === 'loading' || status === 'error'] as const,
    );
    const count = props.challenge ? 1 : countOf(open);
    const hasPicker = count > 1 || !!collection?.problems.length;
    const allowsFiles = props.allowFiles && !props.controller;
    const { title, author } = (mode === 'play' && collection?.levels[index]) || {};

    const [help, hints] = useHelp(frame, () => import('./solving'), props.hints ?? true);
    const demo = useModule(player, () => import('./solving'), mode === 'autoplay' && 'now');
    const picker = usePanel({
      intent: 'levels',
      label: t('sokoban.levels'),
      icon: LEVELS_ICON,
      isDisabled: hasNoBoard || !hasPicker,
    });
    const picking = useModule(
      player,
      () => import('./levels'),
      picker.request && 'now',
      picker.request,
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
        nextCommand={index + 1 < count ? next : undefined}
        demoBar={demo && <demo.GameDemo frame={frame} isCampaign={open.kind === 'campaign'} />}
        panels={
          <>
            {picking && picker.request && (
              <picking.Picker frame={frame} levels={levels} onClose={picker.close} />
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
