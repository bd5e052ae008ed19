import type { SharedFeatures } from '../frame/frame';

export const SHARED_FEATURES: SharedFeatures = {
  loadAfterGame: () => import('./after-game'),
  loadDevices: () => import('./devices'),
};
