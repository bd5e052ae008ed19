import type { Feature } from '../../player/feature';
import { anything } from '../../player/prop-checks';
import type { DailyTypes } from './types';

export type { DailyDefinition, DailyProps, DailyResult, DailySnapshot } from './types';

/** The same game for everyone on a day, and a streak of days. */
export const daily: Feature<DailyTypes> = {
  name: 'daily',
  props: { daily: anything },
  onDemand: ({ props }) => !!props.daily && (async () => (await import('./daily')).dailyGame),
};
