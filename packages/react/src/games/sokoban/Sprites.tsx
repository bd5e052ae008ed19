import { useEffect } from 'react';
import { useImages } from '../../shell/useImages';
import { CELL } from './art';
import type { SokobanHost } from './kit';
import type { DrawSprite } from './pieces';
import type { SokobanProps } from './props';

interface SpritesProps extends Pick<SokobanProps, 'sprites'> {
  readonly host: SokobanHost;
  onLoad(loaded?: { readonly draw: DrawSprite }): void;
}

/** Loads a host's sprites, and hands the board a way to draw those that have arrived. */
export default function Sprites({ host, sprites, onLoad }: SpritesProps): null {
  const images = useImages(sprites, host.engine.report);
  useEffect(() => {
    const draw: DrawSprite = (piece, places) => {
      const href = images[piece]?.src;
      if (!href) return undefined;
      return places.map(([x, y]) => (
        <image key={`${x} ${y}`} href={href} x={x * CELL} y={y * CELL} width={CELL} height={CELL} />
      ));
    };
    onLoad({ draw });
    return () => onLoad();
  }, [images, onLoad]);
  return null;
}
