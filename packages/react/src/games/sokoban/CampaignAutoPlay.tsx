import type { ReactElement } from 'react';
import { CAMPAIGN } from '@gamelets/core/internal/games/sokoban/campaign';
import { AutoPlay } from '../../shell/autoplay/AutoPlay';
import { solverPilot } from '../../shell/hints/pilot';
import type { SokobanHost } from './kit';
import { SOKOBAN_SOLVER } from './solver';

export default function CampaignAutoPlay({ host }: { host: SokobanHost }): ReactElement {
  return (
    <AutoPlay
      host={host}
      show={{
        createPilot: solverPilot(SOKOBAN_SOLVER),
        optionsFor: (round) => ({ level: CAMPAIGN[round % CAMPAIGN.length] }),
      }}
    />
  );
}
