import type { StarWarState } from '@gamelets/core/star-war';
import {
  ENEMY_HEIGHT,
  FIELD_WIDTH,
  SAFETY_LINE_Y,
} from '@gamelets/core/internal/games/star-war/field';
import { createStamp, type Stamp, type StarWarScene } from '../brushes';
import { paintSafetyLine } from '../fleet';

/** The alarm begins with the fleet this far from the line. */
const ALARM_DISTANCE = 220;
const GLOW_HEIGHT = 90;
const PULSE_MS = 900;

function createAlarmStamp(scene: StarWarScene): Stamp {
  const { colors, isClassic } = scene;
  return createStamp(scene, FIELD_WIDTH, GLOW_HEIGHT + 10, (pen) => {
    pen.translate(-FIELD_WIDTH / 2, GLOW_HEIGHT / 2 - SAFETY_LINE_Y);
    const top = SAFETY_LINE_Y - GLOW_HEIGHT;
    const glow = (pen.fillStyle = pen.createLinearGradient(0, top, 0, SAFETY_LINE_Y));
    glow.addColorStop(0, `color-mix(in srgb, ${colors.bomb} 0%, transparent)`);
    glow.addColorStop(1, `color-mix(in srgb, ${colors.bomb} 60%, transparent)`);
    if (!isClassic) pen.fillRect(0, top, FIELD_WIDTH, GLOW_HEIGHT);
    paintSafetyLine(pen, colors.bomb);
  });
}

/** The safety line reddens and pulses slowly as the fleet nears it. */
export function createAlarm(scene: StarWarScene): (state: StarWarState, elapsedMs: number) => void {
  let stamp: Stamp | undefined;
  let pulses = 0;
  return ({ mode, enemies }, elapsedMs) => {
    if (mode === 'assault' || enemies.length === 0) return;
    const distance = SAFETY_LINE_Y - enemies[enemies.length - 1].y - ENEMY_HEIGHT / 2;
    if (distance > ALARM_DISTANCE) return;
    if (!scene.isStill) pulses += elapsedMs / PULSE_MS;
    const urgency = Math.min(1, 1.4 - distance / ALARM_DISTANCE);
    const beat = 0.8 + 0.2 * Math.cos(2 * Math.PI * pulses);
    stamp ??= createAlarmStamp(scene);
    stamp(FIELD_WIDTH / 2, SAFETY_LINE_Y - GLOW_HEIGHT / 2, urgency * beat);
  };
}
