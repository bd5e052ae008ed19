import { GARDEN_LEVELS } from './campaign-gardens';
import { GENERATED_LEVELS } from './campaign-generated';
import { DEFAULT_LEVEL } from './rules';

export { CAMPAIGN_PARS } from './campaign-pars';

/** The built-in levels. Stored progress names their boards and indexes, so only ever append. */
export const CAMPAIGN: readonly string[] = [DEFAULT_LEVEL, ...GENERATED_LEVELS, ...GARDEN_LEVELS];

/** Each chapter holds the levels from index `start` up to, but not including, `end`. */
export const CAMPAIGN_CHAPTERS = [
  { id: 'porch', start: 0, end: 12 },
  { id: 'shed', start: 12, end: 24 },
  { id: 'attic', start: 24, end: 36 },
  { id: 'cellar', start: 36, end: 48 },
  { id: 'vault', start: 48, end: 60 },
  { id: 'gardens', start: 60, end: 72 },
] as const;
