import { sokoban, type SokobanCollection } from '@gamelets/core/sokoban';
import { forwardRef } from 'react';
import type { Command } from '../../input/intents';
import { StatView } from '../../shell/Display';
import { Lazy } from '../../shell/Lazy';
import { usePuzzleTools } from '../../shell/puzzle/usePuzzleTools';
import { Shell } from '../../shell/Shell';
import { anyHost, useHost } from '../../shell/useHost';
import { useEngineState } from '../../store/hooks';
import { toGameError } from '../../store/model';
import { Board } from './Board';
import { CAMPAIGN_KIT, SOKOBAN_KIT } from './kit';
import { useLevels } from './levels/useLevels';
import type { SokobanHandle, SokobanProps } from './props';
import { describeBoard } from './words';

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
      ...props
    } = allProps;
    const levels = useLevels(allProps);
    const { index } = levels;
    const host = useHost(
      sokoban,
      levels.isCampaign ? CAMPAIGN_KIT : SOKOBAN_KIT,
      levels.source,
      { ...props, onEnd: (result) => props.onEnd?.({ ...result, levelIndex: index }) },
      ref,
    );
    const { engine, t } = host;
    const mode = useEngineState(engine, (view) => view.mode);
    const count = levels.collection?.levels.length ?? (levels.isCampaign ? Infinity : 1);

    function openLevel(from: SokobanCollection, next: number): void {
      engine.controller.focus();
      levels.select({ collection: from, index: next });
    }
    const next: Command = {
      intent: 'next',
      label: t('sokoban.next'),
      run() {
        if (levels.collection) return openLevel(levels.collection, index + 1);
        import('./levels/campaign').then(
          ({ CAMPAIGN_LEVELS }) => openLevel(CAMPAIGN_LEVELS, index + 1),
          engine.report,
        );
      },
    };
    const { tools, hintSheet } = usePuzzleTools(
      host,
      (state) => describeBoard(state, t),
      hints ? () => import('./SokobanHints') : undefined,
    );

    return (
      <Shell
        host={anyHost(host)}
        tools={tools}
        stats={count > 1 && mode === 'play' && <StatView stat={[t('sokoban.level'), index + 1]} />}
        nextCommand={index + 1 < count ? next : undefined}
        sheets={
          <>
            {hintSheet}
            {levels.needsLoader && (
              <Lazy
                key={levels.key}
                load={() => import('./levels/Loader')}
                props={{ props: allProps, levels }}
                onError={(error) => levels.select({ index: 0, error: toGameError(error) })}
              />
            )}
          </>
        }
      >
        <Board host={host} cellSize={cellSize} sprites={sprites} />
      </Shell>
    );
  },
);
