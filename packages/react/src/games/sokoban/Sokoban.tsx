import { sokoban } from '@gamelets/core/sokoban';
import { forwardRef, useState } from 'react';
import type { Command } from '../../input/intents';
import { StatView } from '../../shell/Display';
import { Lazy } from '../../shell/Lazy';
import { usePuzzleTools } from '../../shell/puzzle/usePuzzleTools';
import { Shell } from '../../shell/Shell';
import { anyHost, useHost } from '../../shell/useHost';
import { OPTIONS_ICON, usePanel } from '../../shell/usePanel';
import { useEngineState } from '../../store/hooks';
import { toGameError } from '../../store/model';
import { Board } from './Board';
import { CAMPAIGN_KIT, SOKOBAN_KIT } from './kit';
import { useLevels } from './levels/useLevels';
import type { SokobanHandle, SokobanProps } from './props';
import { describeBoard } from './words';

const LEVELS_ICON = 'M4 4h6v6H4zm10 0h6v6h-6zM4 14h6v6H4zm10 0h6v6h-6z';

/** Push every box onto a goal. */
export const Sokoban = /* @__PURE__ */ forwardRef<SokobanHandle, SokobanProps>(
  function Sokoban(allProps, ref) {
    const {
      level,
      collection,
      seed,
      difficulty,
      defaultLevelIndex,
      onLevelChange,
      hints = true,
      allowFiles,
      cellSize,
      sprites,
      endScreen,
      ...props
    } = allProps;
    const levels = useLevels(allProps);
    const { index, count, isCampaign } = levels;
    const [wasFocused, setWasFocused] = useState(false);
    const host = useHost(
      sokoban,
      isCampaign ? CAMPAIGN_KIT : SOKOBAN_KIT,
      levels.source,
      {
        ...props,
        onEnd: (result) => props.onEnd?.({ ...result, levelIndex: index }),
        endScreen:
          typeof endScreen === 'function'
            ? (result) => endScreen({ ...result, levelIndex: index })
            : endScreen,
        onFocus(event) {
          props.onFocus?.(event);
          setWasFocused(true);
        },
      },
      ref,
    );
    const { engine, t } = host;
    const [isGuest, hasNoBoard] = useEngineState(engine, ({ guest, status }) => [
      !!guest,
      status === 'loading' || status === 'error',
    ]);
    const hasPicker = count > 1 || !!levels.collection?.problems.length;
    const { title, author } = (!isGuest && levels.collection?.levels[index]) || {};

    const { tools, hintSheet } = usePuzzleTools(
      host,
      (state) => describeBoard(state, t),
      hints ? () => import('./SokobanHints') : undefined,
    );
    const shared = { host, levels, tools, allowFiles: allowFiles && !props.controller };
    const picker = usePanel(
      {
        intent: 'levels',
        label: t('sokoban.levels'),
        icon: LEVELS_ICON,
        isDisabled: hasNoBoard || !hasPicker,
      },
      () => import('./levels/Picker'),
      shared,
    );
    const options = usePanel(
      { intent: 'options', label: t('options'), icon: OPTIONS_ICON, isDisabled: hasNoBoard },
      () => import('./Settings'),
      shared,
    );
    const next: Command = {
      intent: 'next',
      label: t('sokoban.next'),
      run: () =>
        import('./levels/open').then(
          ({ openLevel }) => openLevel(host, levels, index + 1),
          engine.report,
        ),
    };
    /** The campaign has its first board to fall back on. */
    const onLoaderError = (cause: unknown): void => {
      if (isCampaign) engine.report(cause);
      levels.select({ index: 0, error: isCampaign ? undefined : toGameError(cause) });
    };

    return (
      <Shell
        host={anyHost(host)}
        tools={[...tools, ...(hasPicker ? [picker.command] : []), options.command]}
        stats={count > 1 && !isGuest && <StatView stat={[t('sokoban.level'), index + 1]} />}
        nextCommand={index + 1 < count ? next : undefined}
        sheets={
          <>
            {hintSheet}
            {picker.sheet}
            {options.sheet}
            {levels.needsLoader && (
              <Lazy
                key={levels.key}
                load={() => import('./levels/Loader')}
                props={{ props: allProps, levels }}
                onError={onLoaderError}
              />
            )}
            {/* Copying can't wait for a fetch, so focus is what asks for it. */}
            {(wasFocused || allowFiles) && (
              <Lazy load={() => import('./Transfers')} props={shared} onError={engine.report} />
            )}
          </>
        }
      >
        <Board host={host} cellSize={cellSize} sprites={sprites} />
        {(title || author) && (
          <div data-part="credit">{[title, author].filter(Boolean).join(' · ')}</div>
        )}
      </Shell>
    );
  },
);
