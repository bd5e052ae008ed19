import type { TimedFigures } from '@gamelets/core/internal/timed';
import type { GameStat } from './definition';
import type { Translate } from './translate';

/** Minutes and seconds, rounded up. */
export function clockText(ms: number): string {
  const seconds = Math.ceil(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** The target and the time left, for a game that has them. */
export function goalStats({ targetScore, timeLeftMs }: TimedFigures, t: Translate): GameStat[] {
  return [
    ...(targetScore === undefined ? [] : [{ label: t('target'), value: targetScore }]),
    ...(timeLeftMs === undefined ? [] : [{ label: t('timeLeft'), value: clockText(timeLeftMs) }]),
  ];
}
