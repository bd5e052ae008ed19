import { memo, type ReactElement } from 'react';
import { useSvgPosition } from '../../boards/svg';

export const TILE = 100;

interface TileProps {
  readonly tile: number;
  /** Where the tile belongs, which is also its part of the picture. */
  readonly x: number;
  readonly y: number;
  /** How far it is from there. */
  readonly dx: number;
  readonly dy: number;
  /** The pattern that holds the whole picture, if one is shown. */
  readonly pictureId?: string;
  readonly hasNumber: boolean;
}

export const Tile = memo(function Tile(props: TileProps): ReactElement {
  const { tile, x, y, dx, dy, pictureId, hasNumber } = props;
  const translate = useSvgPosition();
  const face = { x: x + 2, y: y + 2, width: TILE - 4, height: TILE - 4, rx: 8 };
  const cutId = `${pictureId}-${tile}`;
  return (
    <g
      data-part="tile"
      data-tile={tile}
      data-stands-in={tile === 0 || undefined}
      {...translate(dx, dy)}
    >
      <rect {...face} />
      {pictureId && (
        <>
          {/* Chromium draws a pattern whole for each shape it fills, so each tile has a cut. */}
          <pattern
            id={cutId}
            href={`#${pictureId}`}
            viewBox={`${x} ${y} ${TILE} ${TILE}`}
            width={TILE}
            height={TILE}
          />
          <rect {...face} fill={`url(#${cutId})`} />
        </>
      )}
      {hasNumber && (
        <text
          x={x + (pictureId ? 9 : 50)}
          y={y + (pictureId ? 26 : 65)}
          data-part={pictureId ? 'tile-label' : 'tile-number'}
        >
          {tile}
        </text>
      )}
    </g>
  );
});
