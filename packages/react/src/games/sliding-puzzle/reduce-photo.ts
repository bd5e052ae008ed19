/** In base 64 this is within the limit of a stored value. */
export const MAX_PHOTO_BYTES = 350_000;
/** Tried in turn. At the last, even pixels that don't compress are within the limit. */
const SIDES_PX = [1024, 724, 512, 362, 256];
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

function isOpaque({ data }: ImageData): boolean {
  return data.every((value, index) => index % 4 !== 3 || value === 255);
}

async function encode(image: HTMLImageElement, side: number): Promise<Blob | null> {
  const scale = Math.min(1, side / Math.max(image.width, image.height));
  const [width, height] = [Math.ceil(image.width * scale), Math.ceil(image.height * scale)];
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d');
  if (!context) return null;
  context.drawImage(image, 0, 0, width, height);
  // JPEG has no transparency. A browser that can't write WebP writes PNG.
  const type = isOpaque(context.getImageData(0, 0, width, height)) ? 'image/jpeg' : 'image/webp';
  return new Promise((resolve) => canvas.toBlob(resolve, type, QUALITY));
}

/** The sharpest copy that is small enough to keep, if the browser will make one. */
export async function reduce(image: HTMLImageElement): Promise<Blob | undefined> {
  for (const side of SIDES_PX) {
    const copy = await encode(image, side);
    if (copy && copy.size <= MAX_PHOTO_BYTES) return copy;
  }
  return undefined;
}
