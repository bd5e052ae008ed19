import { createAutopilot } from '@gamelets/core/internal/games/snake/autopilot';
import type { ReactElement } from 'react';
import { AutoPlay } from '../../shell/autoplay/AutoPlay';
import type { SnakeHost } from './kit';

export default function SnakeAutoPlay({ host }: { host: SnakeHost }): ReactElement {
  return <AutoPlay host={host} show={{ createPilot: createAutopilot }} />;
}
