import { paintBitmap } from '../canvas/bitmaps';

/** More than any digit or sign is wide, as a share of its height. */
const LETTER_WIDTH = 0.8;

/** A few figures in the game's font, outlined so that they read on anything. */
export function paintLabel(
  { context, scale }: { context: CanvasRenderingContext2D; scale: number },
  text: string,
  height: number,
  color: string,
  outline: string,
): ImageBitmap {
  // In pixels, since browsers round a font that is a fraction of a unit high.
  const size = height * scale;
  return paintBitmap(1, size * (text.length * LETTER_WIDTH + 0.4), size * 1.4, (pen) => {
    pen.font = `800 ${size}px ${getComputedStyle(context.canvas).fontFamily}`;
    pen.textAlign = 'center';
    pen.lineWidth = size / 4;
    pen.strokeStyle = outline;
    pen.fillStyle = color;
    pen.strokeText(text, 0, size * 0.35);
    pen.fillText(text, 0, size * 0.35);
  });
}
