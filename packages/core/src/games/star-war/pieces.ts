/** The centre of something, in pixels of the field: 1280×960, or 720×960 in assault mode. */
export interface StarWarPoint {
  readonly x: number;
  readonly y: number;
}

/** One ship of the fleet, 50×40. */
export interface StarWarEnemy extends StarWarPoint {
  /** Its place in a new fleet, row by row from 0. Assault mode adds the wave × 100. */
  readonly id: number;
  /** Its look, and outside classic mode its worth. */
  readonly kind: 'drone' | 'fighter' | 'commander';
}
