/** In base 64 this is within the limit of a stored value. */
export const MAX_PHOTO_BYTES = 350_000;
const SIDE_PX = 1024;
/** Transparency is stored without loss, which can take several times the room. */
const SIDES_WITH_TRANSPARENCY_PX = [SIDE_PX, 724, 512, 362];
const QUALITY = 0.8;

/** Rejects if the browser can't show it. */
export async function decode(photo: Blob): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = URL.createObjectURL(photo);
  try {
    await image.decode();
    return image;
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

function drawWithin(image: HTMLImageElement, side: number): HTMLCanvasElement {
  const scale = Math.min(1, side / Math.max(image.width, image.height));
  const [width, height] = [Math.ceil(image.width * scale), Math.ceil(image.height * scale)];
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  canvas.getContext('2d')?.drawImage(image, 0, 0, width, height);
  return canvas;
}

function isOpaque(canvas: HTMLCanvasElement): boolean {
  const pixels = canvas.getContext('2d')?.getImageData(0, 0, canvas.width, canvas.height);
  return !!pixels?.data.every((value, index) => index % 4 !== 3 || value === 255);
}

/** Nothing if it comes out too large. */
async function encode(canvas: HTMLCanvasElement, type: string): Promise<Blob | undefined> {
  const copy = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, type, QUALITY));
  return copy && copy.size <= MAX_PHOTO_BYTES ? copy : undefined;
}

/** A copy that is small enough to keep, if one can be made. */
export async function reduce(image: HTMLImageElement): Promise<Blob | undefined> {
  const canvas = drawWithin(image, SIDE_PX);
  if (isOpaque(canvas)) return encode(canvas, 'image/jpeg');
  for (const side of SIDES_WITH_TRANSPARENCY_PX) {
    // JPEG has no transparency. A browser that can't write WebP writes PNG.
    const copy = await encode(drawWithin(image, side), 'image/webp');
    if (copy) return copy;
  }
  return undefined;
}
