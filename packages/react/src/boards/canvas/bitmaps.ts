export type Pen = OffscreenCanvasRenderingContext2D;

/** Paints once, in a board's units about the centre, so that each frame only copies pixels. */
export function paintBitmap(
  scale: number,
  width: number,
  height: number,
  paint: (pen: Pen) => void,
  alpha?: boolean,
): ImageBitmap {
  const sheet = new OffscreenCanvas(Math.ceil(width * scale), Math.ceil(height * scale));
  const pen = sheet.getContext('2d', { alpha }) as Pen;
  pen.setTransform(scale, 0, 0, scale, sheet.width / 2, sheet.height / 2);
  pen.lineCap = pen.lineJoin = 'round';
  paint(pen);
  return sheet.transferToImageBitmap();
}

export function fillDisc(pen: Pen, color: string, x: number, y: number, radius: number): void {
  pen.fillStyle = color;
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fill();
}

/** Makes each value when it is first asked for, and keeps it. */
export function cached<Key, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const made = new Map<Key, Value>();
  return (key) => {
    let value = made.get(key);
    if (value === undefined) made.set(key, (value = make(key)));
    return value;
  };
}
