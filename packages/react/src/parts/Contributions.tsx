import type { ReactNode } from 'react';
import { frameFeaturesOf } from './feature';
import { usePlayerState } from './hooks';

/** What each feature adds to one place. */
export function Contributions({
  to,
}: {
  readonly to: 'Stat' | 'StartChoice' | 'StartCard' | 'Award' | 'EndCard' | 'Help';
}): ReactNode {
  return usePlayerState(frameFeaturesOf).map(({ name, [to]: Part }) => Part && <Part key={name} />);
}
