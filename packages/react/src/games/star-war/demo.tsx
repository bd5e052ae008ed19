// Fetched for `autoPlay`.
import { createAutopilot } from '@gamelets/core/star-war/autopilot';
import type { ReactElement } from 'react';
import { DemoBar } from '../../features/demo/DemoBar';
import type { StarWarFrame } from './definition';

const DEMO = { createPilot: createAutopilot };

export function GameDemo({ frame }: { frame: StarWarFrame }): ReactElement {
  return <DemoBar frame={frame} demo={DEMO} />;
}
