import { fingerprint } from '../../player/attempts';
import type { Player } from '../../player/contract';
import type { CleanUp } from '../../player/listen';
import { createSlice } from '../../player/slice';
import type { PlayerState } from '../../player/state';
import type { SlidingPuzzleTypes } from './types';

type State = PlayerState<SlidingPuzzleTypes>;

/** A photo as it is remembered. */
export interface KeptPhoto {
  /** The fingerprint of the host's picture that it was chosen over. */
  readonly over: string;
  readonly type: string;
  readonly base64: string;
}

/** The file that was picked since the page loaded, which is sharper than what is kept of it. */
export const picked = /* @__PURE__ */ createSlice<{ over: string; file?: Blob } | undefined>(
  undefined,
);

/** Where the photo on show can be loaded from. */
export const photoUrl = /* @__PURE__ */ createSlice<string | undefined>(undefined);

export function hostPictureOf({ props }: State): string {
  return fingerprint(props.image ?? null);
}

/** The player's photo, which holds until the host changes its own picture. */
function photoOf(state: State): readonly [photo: Blob | string, type?: string] | undefined {
  const [pick, kept] = [picked.of(state), state.remembered.photo as KeptPhoto | undefined];
  if (!state.props.allowFiles || !(pick || kept)) return undefined;
  const over = hostPictureOf(state);
  if (pick?.over === over) return pick.file && [pick.file];
  return kept?.over === over ? [String(kept.base64), kept.type] : undefined;
}

function toBlob(base64: string, type?: string): Blob | undefined {
  try {
    return new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], { type });
  } catch {
    return undefined;
  }
}

/** Keeps `photoUrl` in step with the photo. */
export function showPhoto(player: Player<SlidingPuzzleTypes>): CleanUp {
  return player.whenever(photoOf, ([photo, type]) => {
    const blob = typeof photo === 'string' ? toBlob(photo, type) : photo;
    if (!blob) return undefined;
    const url = URL.createObjectURL(blob);
    player.set(photoUrl, url);
    return () => {
      player.set(photoUrl, undefined);
      URL.revokeObjectURL(url);
    };
  });
}
