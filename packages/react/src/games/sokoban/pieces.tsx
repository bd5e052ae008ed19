import type { Direction } from '@gamelets/core';
import type { ReactElement } from 'react';
import type { Images } from '../../boards/useImages';
import { ART, CELL, CLASSIC_ART, FACES, type Layers, type Piece } from './art';

type Places = readonly (readonly [column: number, row: number])[];

/** Draws a piece on each of `places`; by default once, at the origin. */
export type Draw = (piece: Piece, places?: Places, facing?: Direction) => ReactElement[];

const ORIGIN: Places = [[0, 0]];

export function paint(layers: Layers, places = ORIGIN, transform?: string): ReactElement[] {
  return layers.map(([path, fill], layer) => (
    <path
      key={layer}
      fill={fill}
      transform={transform}
      d={places.map(([x, y]) => `M${x * CELL} ${y * CELL}${path}`).join('')}
    />
  ));
}

function drawSprite(href: string | undefined, places: Places): ReactElement[] | undefined {
  if (!href) return undefined;
  return places.map(([x, y]) => (
    <image key={`${x} ${y}`} href={href} x={x * CELL} y={y * CELL} width={CELL} height={CELL} />
  ));
}

/** Draws with those of the host's sprites that have arrived, and else with the theme's art. */
export function artist(isClassic: boolean, sprites: Images<Piece>): Draw {
  return (piece, places = ORIGIN, facing) =>
    drawSprite(sprites[piece]?.src, places) ??
    (isClassic
      ? paint(CLASSIC_ART[piece], places)
      : paint(
          [...ART[piece], ...(facing ? FACES[facing] : [])],
          places,
          facing === 'left' ? `matrix(-1 0 0 1 ${CELL} 0)` : undefined,
        ));
}
