import type { ReactNode } from 'react';
import { useConfig } from './context';
import { featuresOf } from './feature';

/** What each feature adds to one place. */
export function Contributions({
  to,
}: {
  readonly to: 'Stat' | 'StartCard' | 'EndCard';
}): ReactNode {
  return featuresOf(useConfig()).map(({ name, [to]: Part }) => Part && <Part key={name} />);
}
