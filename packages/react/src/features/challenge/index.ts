import type { Feature } from '../../player/feature';
import { anything } from '../../player/prop-checks';
import type { ChallengeTypes } from './types';

export type {
  ChallengeDefinition,
  ChallengeProps,
  ChallengeResult,
  ChallengeSnapshot,
  GameRival,
} from './types';

/** The game of a rival's replay, played against their ghost. */
export const challenge: Feature<ChallengeTypes> = {
  name: 'challenge',
  props: { challenge: anything },
  resolve: (resolved, { props }) => (props.challenge ? { ...resolved, isOneOff: true } : resolved),
  onDemand: ({ props }) =>
    !!props.challenge && (async () => (await import('./challenge')).challengeGame),
};
