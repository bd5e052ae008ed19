import {
  ASSAULT_WIDTH,
  CHAIN_TICKS,
  POWER_TICKS,
} from '@gamelets/core/internal/games/star-war/assault/field';
import type { Assault, Power } from '@gamelets/core/internal/games/star-war/assault/state';
import { paintLabel } from '../../../boards/effects/label';
import { cached } from '../../../boards/canvas/bitmaps';
import { stampOf, type Color, type Stamp, type StarWarScene } from '../brushes';
import { POWER_COLORS, fillBox } from '../glows';

const POWERS = Object.keys(POWER_COLORS) as Power[];
const TOP = 38;
const BAR_TOP = 70;
const POWER_PITCH = 60;
const CHAIN_X = ASSAULT_WIDTH - 56;

/** Along the top, clear of a thumb: the powers, the boss's health and the chain. */
export function createGauges(
  scene: StarWarScene,
  dropOf: (power: Power) => Stamp,
): (assault: Assault) => void {
  const { context, colors } = scene;
  const chainOf = cached((chain: number) =>
    stampOf(scene, paintLabel(scene, `×${chain}`, 34 + 4 * chain, colors.bullet, colors.sky)),
  );

  function drawBar(
    color: Color,
    x: number,
    top: number,
    width: number,
    height: number,
    share: number,
  ): void {
    context.fillStyle = colors[color];
    context.globalAlpha = 0.25;
    fillBox(scene, x - width / 2, top, width, height);
    context.globalAlpha = 1;
    fillBox(scene, x - width / 2, top, width * share, height);
  }

  return ({ boss, powers, chain, chainTicks }) => {
    let x = TOP;
    for (const power of POWERS) {
      if (powers[power] === 0) continue;
      dropOf(power)(x, TOP);
      drawBar(POWER_COLORS[power], x, BAR_TOP, 46, 6, powers[power] / POWER_TICKS);
      x += POWER_PITCH;
    }
    if (boss) {
      const share = boss.health / boss.maxHealth;
      drawBar(share < 0.5 ? 'bomb' : 'boss', ASSAULT_WIDTH / 2, TOP - 8, 320, 16, share);
    }
    if (chain > 1) {
      chainOf(chain)(CHAIN_X, TOP);
      drawBar('bullet', CHAIN_X, BAR_TOP, 70, 6, chainTicks / CHAIN_TICKS);
    }
  };
}
