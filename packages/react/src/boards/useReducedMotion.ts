import { useSyncExternalStore } from 'react';
import { prefersReducedMotion, watchReducedMotion } from '../player/reduced-motion';

export function useReducedMotion(): boolean {
  return useSyncExternalStore(watchReducedMotion, prefersReducedMotion, () => false);
}
