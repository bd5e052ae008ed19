import type { SnakeEvent, SnakeState } from '@gamelets/core/snake';
import { paintLabel } from '../../boards/effects/label';
import {
  SPARK_TURN,
  createTimeline,
  easeOut,
  fadeOut,
  timePassed,
} from '../../boards/effects/timeline';
import { cached, fillDisc, type Pen } from '../../boards/canvas/bitmaps';
import { QUARTER_TURNS } from '../../boards/geometry';
import { hasCrashed, skinOf, type Extras, type Kit } from './artist';
import type { Color } from './brushes';
import { createExpression } from './expression';
import { createModeArt } from './mode-art';
import { ACROSS, DOWN, sideToward, xOf, yOf } from './sides';

const POINTS_MS = 750;
const CRUMBS_MS = 420;
const RIPPLE_MS = 500;
const RECOIL_MS = 600;
const WALL_FALL_MS = 260;
/** A swallow passes two cells a step, and has gone after this many. */
const SWALLOW_CELLS = 14;
/** Small figures are made this high, in CSS pixels, so that they read on a fine board. */
const MIN_LABEL_PX = 17;

function paintImpact(pen: Pen, { colors, isClassic }: Kit['scene']): void {
  for (let point = 0; point < 16; point++) {
    const radius = point % 2 ? 0.2 : point % 4 ? 0.36 : 0.48;
    pen.lineTo(radius * Math.sin((point * Math.PI) / 8), radius * Math.cos((point * Math.PI) / 8));
  }
  pen.closePath();
  pen.fillStyle = isClassic ? colors.red : colors.golden;
  pen.strokeStyle = colors.red;
  pen.lineWidth = 0.07;
  pen.fill();
  pen.stroke();
}

/** Answers each event. Under reduced motion, and in the classic look, nothing flies. */
export function createExtras(kit: Kit): Extras {
  const { scene, brushes, surface, pose } = kit;
  const { context, colors, scale, isClassic } = scene;
  const isLively = !scene.isStill && !isClassic;
  const art = createModeArt(kit);
  const express = createExpression(kit);
  const under = createTimeline();
  const over = createTimeline();
  const labelHeight = Math.max(0.8, (MIN_LABEL_PX * devicePixelRatio) / scale);
  const label = cached((points: number) =>
    points > 1
      ? paintLabel(scene, `+${points}`, 1.3 * labelHeight, colors.golden, colors.outline)
      : paintLabel(scene, `+${points}`, labelHeight, '#fff', colors.outline),
  );
  const disc = cached((color: Color) =>
    brushes.tile((pen) => fillDisc(pen, colors[color], 0, 0, 0.5)),
  );
  const ring = cached((color: Color) =>
    brushes.tile((pen) => {
      pen.strokeStyle = colors[color];
      pen.lineWidth = 0.14;
      pen.arc(0, 0, 1.4, 0, 2 * Math.PI);
      pen.stroke();
    }, 3),
  );
  const impact = brushes.tile((pen) => paintImpact(pen, scene), 1.1);
  let shown: SnakeState;
  let shownProgress = 1;
  /** The body whose step is carrying the head onto food, and that food. */
  let biting: SnakeState['body'] | undefined;
  let eaten: ImageBitmap;
  let hasMoreUnder = false;

  function fade(opacity: number, bitmap: ImageBitmap, x: number, y: number, zoom?: number): void {
    context.globalAlpha = opacity;
    surface.stamp(bitmap, x, y, zoom);
    context.globalAlpha = 1;
  }

  function scatter(color: Color, x: number, y: number, count: number, reach: number): void {
    under.add(CRUMBS_MS, (age) => {
      for (let crumb = 0; crumb < count; crumb++) {
        const angle = x + y + crumb * SPARK_TURN;
        const flown = 0.3 + reach * easeOut(age) * (0.6 + (0.4 * crumb) / count);
        const size = 0.26 * (1 - age);
        surface.stamp(disc(color), x + Math.cos(angle) * flown, y + Math.sin(angle) * flown, size);
      }
    });
  }

  function ripple(color: Color, x: number, y: number): void {
    over.add(RIPPLE_MS, (age) => fade(1 - age, ring(color), x, y, 0.3 + 0.8 * easeOut(age)));
  }

  function floatPoints(points: number, x: number, y: number): void {
    const bitmap = label(points);
    const margin = bitmap.width / scale / 2;
    const inside = Math.max(margin, Math.min(shown.columns - margin, x));
    // At the top of the board they sink, so as to stay in sight.
    const way = y < 2.5 * labelHeight ? labelHeight : -labelHeight;
    under.add(POINTS_MS, (age) =>
      isLively
        ? fade(fadeOut(age), bitmap, inside, y + way * (0.7 + easeOut(age)))
        : surface.stamp(bitmap, inside, y + way),
    );
  }

  function swallow(): void {
    const cells = Math.min(SWALLOW_CELLS, shown.body.length - 1);
    under.add((cells / 2 + 1) * shown.tickMs, (age) => {
      const { body } = shown;
      // It sets off once the head has reached the food, and the body is drawn a step behind.
      const travelled = age * (cells + 2) - 2;
      const along = travelled + 1 - shownProgress;
      const index = Math.floor(along);
      if (travelled < 0 || index + 1 >= body.length) return;
      const side = sideToward(shown, body[index], body[index + 1]);
      const x = xOf(shown, body[index]) + ACROSS[side] * (along - index);
      const y = yOf(shown, body[index]) + DOWN[side] * (along - index);
      const swell = 0.46 * fadeOut(travelled / cells, 0.4);
      surface.stamp(disc(skinOf(shown)), x, y, 2 * brushes.girth + swell);
    });
  }

  function answer(event: SnakeEvent): void {
    const x = xOf(shown, event.cell);
    const y = yOf(shown, event.cell);
    if (event.type === 'eat' && !isClassic) floatPoints(event.points, x, y);
    if (!isLively) return;
    switch (event.type) {
      case 'eat':
        biting = shown.body;
        eaten = brushes.food(event.kind);
        swallow();
        scatter(event.kind, x, y, 4 + 2 * event.points, 0.7 + 0.2 * event.points);
        break;
      case 'crash':
        under.add(RECOIL_MS, (age) => {
          // Into the obstacle, then back, dying away.
          pose.lunge = 0.3 * (1 - age) * Math.cos(3 * Math.PI * age) - 0.15 * age;
        });
        ripple('red', impactX(), impactY());
        scatter('golden', impactX(), impactY(), 9, 1.4);
        break;
      case 'goldenAppear':
        ripple('golden', x, y);
        break;
      case 'goldenExpire':
        under.add(CRUMBS_MS, (age) => surface.stamp(brushes.food('golden'), x, y, 1 - age));
        break;
      case 'wallDrop':
        over.add(WALL_FALL_MS, (age) => fade(age, art.wall, x, y, 2.2 - 1.2 * age));
        ripple('brick', x, y);
    }
  }

  const impactX = (): number =>
    xOf(shown, shown.body[0]) + ACROSS[QUARTER_TURNS[shown.direction]] * 0.45;
  const impactY = (): number =>
    yOf(shown, shown.body[0]) + DOWN[QUARTER_TURNS[shown.direction]] * 0.45;

  return {
    putTiles: art.putTiles,
    update(state, progress, elapsedMs, events) {
      const passedMs = timePassed(shown, state, elapsedMs);
      under.advance(passedMs);
      over.advance(passedMs);
      shown = state;
      shownProgress = progress;
      events.forEach(answer);
      if (!hasCrashed(state)) pose.lunge = 0;
      if (!isClassic) express(state, progress, elapsedMs, state.body === biting && progress < 0.6);
    },
    drawUnderHead(state) {
      art.drawGolden(state);
      hasMoreUnder = under.draw();
      const [head] = state.body;
      if (state.body === biting && shownProgress < 1)
        surface.stamp(eaten, xOf(state, head), yOf(state, head), 1 - shownProgress / 2);
    },
    drawOverHead(state) {
      if (hasCrashed(state)) surface.stamp(impact, impactX(), impactY());
      return over.draw() || hasMoreUnder;
    },
  };
}
