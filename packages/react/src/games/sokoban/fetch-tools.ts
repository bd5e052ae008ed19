export const fetchTools = (): Promise<typeof import('./tools')> => import('./tools');
