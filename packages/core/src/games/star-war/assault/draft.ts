import type { Writable } from '../../../writable';
import type { StarWarState } from '../state';
import type { Assault, Bomb, Raider, Shot } from './state';

/** A moment of assault mode. It has no shields and no saucer, and its enemies may all be gone. */
export interface AssaultState extends StarWarState {
  readonly enemies: readonly Raider[];
  readonly bullets: readonly Shot[];
  readonly bombs: readonly Bomb[];
  readonly assault: Assault;
  readonly internal: StarWarState['internal'] & {
    readonly waveTicks: number;
    readonly ticksToDive: number;
    readonly isFireQueued: boolean;
    /** Tells at a glance whether anything happened between two states. */
    readonly eventCount: number;
  };
}

export type AssaultDraft = Writable<Omit<AssaultState, 'assault' | 'internal'>> & {
  assault: Writable<Assault>;
  internal: Writable<AssaultState['internal']>;
};

export function isAssault(state: StarWarState): state is AssaultState {
  return state.mode === 'assault';
}
