import type { SharedFeatures } from '../frame/frame';

export const SHARED_FEATURES: SharedFeatures = {
  loadViewer: () => import('./viewer/ReplayBar'),
  loadDevices: () => import('./devices'),
};
