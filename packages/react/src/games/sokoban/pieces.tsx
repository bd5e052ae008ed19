import type { Direction } from '@gamelets/core';
import type { ReactElement } from 'react';
import { ART, CELL, CLASSIC_ART, FACES, type Layers, type Piece } from './art';

type Places = readonly (readonly [column: number, row: number])[];

/** Draws a piece on each of `places`; by default once, at the origin. */
export type Draw = (piece: Piece, places?: Places, facing?: Direction) => ReactElement[];

/** Draws a host's sprite for a piece, if it has one. */
export type DrawSprite = (piece: Piece, places: Places) => ReactElement[] | undefined;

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

export function artist(isClassic: boolean, drawSprite?: DrawSprite): Draw {
  return (piece, places = ORIGIN, facing) =>
    drawSprite?.(piece, places) ??
    (isClassic
      ? paint(CLASSIC_ART[piece], places)
      : paint(
          [...ART[piece], ...(facing ? FACES[facing] : [])],
          places,
          facing === 'left' ? `matrix(-1 0 0 1 ${CELL} 0)` : undefined,
        ));
}
