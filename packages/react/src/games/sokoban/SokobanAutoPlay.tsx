import type { ReactElement } from 'react';
import { AutoPlay } from '../../shell/autoplay/AutoPlay';
import { solverPilot } from '../../shell/hints/pilot';
import type { SokobanHost } from './kit';
import { SOKOBAN_SOLVER } from './solver';

export default function SokobanAutoPlay({ host }: { host: SokobanHost }): ReactElement {
  return <AutoPlay host={host} show={{ createPilot: solverPilot(SOKOBAN_SOLVER) }} />;
}
