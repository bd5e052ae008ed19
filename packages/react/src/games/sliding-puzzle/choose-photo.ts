import { GameError } from '@gamelets/core/internal/errors';
import type { Player } from '../../player/contract';
import { createSlice } from '../../player/slice';
import { hostPictureOf, picked } from './photo';
import { decode, MAX_PHOTO_BYTES, reduce } from './reduce-photo';
import type { SlidingPuzzleTypes } from './types';

const PHOTO_NOTICE = 'photo';

/** The file last asked for. An earlier one, or another user's, may still be decoding. */
const wanted = /* @__PURE__ */ createSlice<Blob | undefined>(undefined);

async function toBase64(blob: Blob): Promise<string> {
  const bytes = new Uint8Array(await blob.arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
}

/** Shows and remembers a photo. A file that is no picture changes nothing, and the player is told. */
export async function choosePhoto(player: Player<SlidingPuzzleTypes>, file: Blob): Promise<void> {
  const over = hostPictureOf(player.getState());
  const isWanted = (): boolean => wanted.of(player.getState()) === file;
  player.set(wanted, file);
  player.dismiss(PHOTO_NOTICE);

  const image = await decode(file).catch(() => undefined);
  if (!isWanted()) return;
  if (!image) {
    player.notify({ id: PHOTO_NOTICE, message: 'sliding-puzzle.photoUnreadable' });
    return player.report(new GameError('load-failed', "The player's photo could not be decoded"));
  }
  player.set(picked, { over, file });

  const small = file.size <= MAX_PHOTO_BYTES ? file : await reduce(image).catch(() => undefined);
  const kept = small ? { over, type: small.type, base64: await toBase64(small) } : null;
  if (picked.of(player.getState())?.file !== file) return;
  player.remember('photo', () => kept);
  if (kept || !Object(player.getState().props).storageKey) return;
  const slots = { size: MAX_PHOTO_BYTES / 1000 };
  player.notify({ id: PHOTO_NOTICE, message: 'sliding-puzzle.photoNotKept', slots });
}

/** Brings back the picture that the photo was chosen over. */
export function removePhoto(player: Player<SlidingPuzzleTypes>): void {
  const state = player.getState();
  player.set(wanted, undefined);
  player.set(picked, { over: hostPictureOf(state) });
  player.dismiss(PHOTO_NOTICE);
  if (state.remembered.photo) player.remember('photo', () => null);
}
