import { createAutopilot } from '@gamelets/core/internal/games/star-war/autopilot';
import type { ReactElement } from 'react';
import { AutoPlay } from '../../shell/autoplay/AutoPlay';
import type { StarWarHost } from './kit';

export default function StarWarAutoPlay({ host }: { host: StarWarHost }): ReactElement {
  return <AutoPlay host={host} show={{ createPilot: createAutopilot }} />;
}
