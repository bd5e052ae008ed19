import { translator } from '../../player/translate';
import { fingerprint } from '../../player/attempts';
import type { Player } from '../../player/contract';
import type { SlidingPuzzleFrame } from './definition';
import { SLIDING_PUZZLE_OPTION_MESSAGES } from './option-messages';
import type { KeptPhoto } from './usePicture';

/** In base 64 this is within the limit of a stored value. */
const MAX_PHOTO_BYTES = 350_000;
const REDUCED_SIDE_PX = 1024;
const REDUCED_QUALITY = 0.8;

/** The photo that each player picked last, since an earlier one may take longer to reduce. */
const newest = new WeakMap<Player, Blob | undefined>();

async function decode(photo: Blob): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = URL.createObjectURL(photo);
  try {
    await image.decode();
    return image;
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

function reduce(image: HTMLImageElement): Promise<Blob | null> {
  const scale = Math.min(1, REDUCED_SIDE_PX / Math.max(image.width, image.height));
  const canvas = document.createElement('canvas');
  canvas.width = Math.ceil(image.width * scale);
  canvas.height = Math.ceil(image.height * scale);
  const context = canvas.getContext('2d');
  if (context) {
    // JPEG would turn what is transparent black.
    context.fillStyle = 'white';
    context.fillRect(0, 0, canvas.width, canvas.height);
    context.drawImage(image, 0, 0, canvas.width, canvas.height);
  }
  return new Promise((resolve) => canvas.toBlob(resolve, 'image/jpeg', REDUCED_QUALITY));
}

/** Nothing if even a reduced copy is too large. Rejects if it is no picture. */
async function pack(photo: Blob, image?: string): Promise<KeptPhoto | undefined> {
  const decoded = await decode(photo);
  const small = photo.size <= MAX_PHOTO_BYTES ? photo : await reduce(decoded);
  if (!small || small.size > MAX_PHOTO_BYTES) return undefined;
  const bytes = new Uint8Array(await small.arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return { over: fingerprint(image ?? null), type: small.type, base64 };
}

/** Remembers the player's photo in place of the one before, or says that it won't be kept. */
export async function keepPhoto(
  { player, notify, props }: SlidingPuzzleFrame,
  photo: Blob | undefined,
  image?: string,
): Promise<void> {
  notify('photo');
  if (!player.getSettings().storageKey) return;
  const { storageGeneration } = player.getState();
  newest.set(player, photo);
  // A file that is no picture is reported by the board, as it tries to show it.
  const kept = photo && (await pack(photo, image).catch(() => null));
  if (
    kept === null ||
    newest.get(player) !== photo ||
    player.getState().storageGeneration !== storageGeneration
  )
    return;
  player.remember('photo', kept ?? null);
  if (kept || !photo) return;
  const t = translator(SLIDING_PUZZLE_OPTION_MESSAGES, props);
  notify('photo', { text: t('sliding-puzzle.photoNotKept', { size: MAX_PHOTO_BYTES / 1000 }) });
}
