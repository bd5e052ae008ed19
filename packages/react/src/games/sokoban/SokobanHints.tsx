import type { ReactElement } from 'react';
import { Hints } from '../../shell/hints/Hints';
import type { SokobanHost } from './kit';
import { SOKOBAN_SOLVER } from './solver';

export default function SokobanHints({ host }: { host: SokobanHost }): ReactElement {
  return <Hints host={host} source={SOKOBAN_SOLVER} />;
}
