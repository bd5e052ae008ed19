import { fillDisc } from '../../boards/canvas/bitmaps';
import { createStamp, type StarWarScene } from './brushes';

const RADIUS = 52;
/** The bubble fades over this many ticks, as a warning, and never blinks. */
const FADE_TICKS = 80;

/** Round a ship that can't be hurt for `ticks` more. */
export function createBubble(scene: StarWarScene): (x: number, y: number, ticks: number) => void {
  const stamp = createStamp(scene, 2 * RADIUS + 6, 2 * RADIUS + 6, (pen) => {
    pen.globalAlpha = 0.3;
    fillDisc(pen, scene.colors.shield, 0, 0, RADIUS);
    pen.globalAlpha = 1;
    pen.strokeStyle = scene.colors.shield;
    pen.lineWidth = 4;
    pen.stroke();
  });
  return (x, y, ticks) => void (ticks > 0 && stamp(x, y, ticks / FADE_TICKS));
}
