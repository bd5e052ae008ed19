/** How hard a wave presses. */
export interface Pace {
  readonly ticksBetweenDives: number;
  readonly diveTicks: number;
  readonly ticksBetweenVolleys: number;
  readonly bombSpeed: number;
}

export function paceOf(wave: number): Pace {
  return {
    ticksBetweenDives: 15 + Math.floor(1200 / (wave + 5)),
    diveTicks: Math.max(130, 240 - 5 * wave),
    ticksBetweenVolleys: 15 + Math.floor(1000 / (wave + 1)),
    bombSpeed: Math.min(7, 4 + Math.floor(wave / 6)),
  };
}
