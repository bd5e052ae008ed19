// Fetched for a hint, or for `autoPlay`.
import { CAMPAIGN } from '@gamelets/core/internal/games/sokoban/campaign';
import type { ReactElement } from 'react';
import type { Demo } from '../../features/attract/attract';
import { DemoBar } from '../../features/attract/DemoBar';
import { hintsFrom } from '../../features/hints/hints';
import { solverPilot } from '../../features/hints/pilot';
import type { SokobanFrame, SokobanTypes } from './definition';
import { SOKOBAN_SOLVER } from './solver';

export { HintTrail } from './HintTrail';

const LEVEL_DEMO = { createPilot: solverPilot<SokobanTypes>(SOKOBAN_SOLVER) };
const CAMPAIGN_DEMO: Demo<SokobanTypes> = {
  ...LEVEL_DEMO,
  optionsFor: (round) => ({ level: CAMPAIGN[round % CAMPAIGN.length] }),
};

export const { loadWorker } = SOKOBAN_SOLVER;

export const giveHints = hintsFrom<SokobanTypes>(SOKOBAN_SOLVER);

export function GameDemo(props: { frame: SokobanFrame; isCampaign?: boolean }): ReactElement {
  return <DemoBar frame={props.frame} demo={props.isCampaign ? CAMPAIGN_DEMO : LEVEL_DEMO} />;
}
