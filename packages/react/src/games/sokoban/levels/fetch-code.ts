export const fetchLevelCode = (): Promise<typeof import('./lazy-levels')> =>
  import('./lazy-levels');
