import { WARNING_TICKS } from '@gamelets/core/internal/games/star-war/assault/field';
import { placeOf } from '@gamelets/core/internal/games/star-war/assault/raiders';
import type { AssaultState } from '@gamelets/core/internal/games/star-war/assault/draft';
import type { Raider } from '@gamelets/core/internal/games/star-war/assault/state';
import { ENEMY_HEIGHT, ENEMY_WIDTH, POINTS } from '@gamelets/core/internal/games/star-war/field';
import { cached, fillDisc, type Pen } from '../../../boards/canvas/bitmaps';
import { createStamp, paintShape, type StarWarScene } from '../brushes';
import { createRings, paintGlow } from '../glows';
import { SHIPS } from '../shapes';

/** Within this much of a whole turn, a raider is drawn upright, which is sharper and quicker. */
const UPRIGHT_TURN = 0.01;
/** Places are whole pixels, so a heading is taken over several ticks. */
const HEADING_TICKS = 4;
/** This much of a turn is left after a millisecond. */
const TURN_EASING = 0.985;
/** The part of an id that is its place in the formation. */
const PLACES = 100;
const CRACKS = ['', 'M-22-10l10 6-3 7 9 4', 'M-22-10l10 6-3 7 9 4M20-14 11-5l6 5-9 10'];

function paintRaider(pen: Pen, scene: StarWarScene, kind: Raider['kind'], wounds: number): void {
  paintShape(pen, scene, kind, SHIPS[kind]);
  pen.globalCompositeOperation = 'source-atop';
  pen.globalAlpha = 0.3 * wounds;
  fillDisc(pen, scene.colors.bomb, 0, 0, 40);
  pen.globalAlpha = 1;
  pen.strokeStyle = scene.colors.sky;
  pen.lineWidth = 3;
  pen.stroke(new Path2D(CRACKS[wounds]));
}

/** Raiders face the way they fly, show their wounds, and are ringed before they dive. */
export function createRaiders(
  scene: StarWarScene,
): (state: AssaultState, lag: number, elapsedMs: number) => void {
  const { context, scale } = scene;
  const stampOf = cached((kind: Raider['kind']) =>
    cached((wounds: number) =>
      createStamp(scene, ENEMY_WIDTH + 2, ENEMY_HEIGHT + 2, (pen) =>
        paintRaider(pen, scene, kind, wounds),
      ),
    ),
  );
  const stampHalo = createStamp(scene, 100, 100, (pen) => paintGlow(pen, scene, 'bomb', 50));
  const stampFlame = createStamp(scene, 36, 36, (pen) => paintGlow(pen, scene, 'saucer', 18));
  const stampRing = createRings(scene, 40)('bomb');
  /** Whole turns clockwise from facing down, as each was last drawn. */
  const turns = new Float32Array(PLACES);

  return ({ enemies, assault, internal }, lag, elapsedMs) => {
    const ease = elapsedMs ? 1 - TURN_EASING ** elapsedMs : 1;
    for (const raider of enemies) {
      const { id, kind, health, phase, ticks } = raider;
      if (ticks < 0) continue;
      const isFlying = (phase === 'entering' || phase === 'diving') && ticks >= HEADING_TICKS;
      const from = isFlying
        ? placeOf(raider, ticks - HEADING_TICKS, internal.waveTicks - HEADING_TICKS)
        : raider;
      const dx = (raider.x - from.x) / HEADING_TICKS;
      const dy = (raider.y - from.y) / HEADING_TICKS;
      const x = raider.x - dx * lag;
      const y = raider.y - dy * lag;
      const gap = Math.atan2(-dx, dy) / (2 * Math.PI) - turns[id % PLACES];
      const turn = (turns[id % PLACES] += (gap - Math.round(gap)) * ease);

      if (assault.isCharging || phase === 'warning') stampHalo(x, y);
      if (phase === 'warning') stampRing(x, y, 1, scene.isStill ? 1 : 1.8 - ticks / WARNING_TICKS);
      if (phase === 'diving' && !scene.isClassic) {
        for (let puff = 1; puff <= 4; puff++) {
          stampFlame(x - dx * 3 * puff, y - dy * 3 * puff, 1.2 - puff / 4);
        }
      }
      const stamp = stampOf(kind)(POINTS[kind] - health);
      if (Math.abs(turn - Math.round(turn)) < UPRIGHT_TURN) {
        stamp(x, y);
      } else {
        context.save();
        context.translate(x * scale, y * scale);
        context.rotate(2 * Math.PI * turn);
        stamp(0, 0);
        context.restore();
      }
    }
  };
}
