import type { Direction } from '@gamelets/core';
import type { ReactElement } from 'react';
import type { Images } from '../../shell/useImages';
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

/** A host's sprite takes the place of either theme's art. */
export function artist(sprites: Images<Piece>, isClassic: boolean): Draw {
  return (piece, places = ORIGIN, facing) => {
    const href = sprites[piece]?.src;
    if (href) {
      return places.map(([x, y]) => (
        <image key={`${x} ${y}`} href={href} x={x * CELL} y={y * CELL} width={CELL} height={CELL} />
      ));
    }
    if (isClassic) return paint(CLASSIC_ART[piece], places);
    const mirror = facing === 'left' ? `matrix(-1 0 0 1 ${CELL} 0)` : undefined;
    return paint([...ART[piece], ...(facing ? FACES[facing] : [])], places, mirror);
  };
}
