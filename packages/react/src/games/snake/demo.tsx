// Fetched for `autoPlay`.
import { createAutopilot } from '@gamelets/core/snake/autopilot';
import type { ReactElement } from 'react';
import { DemoBar } from '../../features/demo/DemoBar';
import type { SnakeFrame } from './definition';

const DEMO = { createPilot: createAutopilot };

export function GameDemo({ frame }: { frame: SnakeFrame }): ReactElement {
  return <DemoBar frame={frame} demo={DEMO} />;
}
