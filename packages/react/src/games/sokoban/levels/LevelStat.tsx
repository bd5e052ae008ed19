import type { ReactElement } from 'react';
import { useConfig } from '../../../parts/context';
import { usePlayerState } from '../../../parts/hooks';
import { Stat } from '../../../parts/Stats';
import { countOf, indexOf, type SokobanPlayerState } from './state';

/** The level's number, where there are several. */
export function LevelStat(): ReactElement | null {
  const { t } = useConfig();
  const number = usePlayerState(
    (state: SokobanPlayerState) => countOf(state) > 1 && !state.show && indexOf(state) + 1,
  );
  return number ? <Stat label={t('sokoban.level')} value={number} /> : null;
}
