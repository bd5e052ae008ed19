import { FIELD_HEIGHT } from '@gamelets/core/internal/games/star-war/field';
import { useEffect, useRef, type ReactElement } from 'react';
import { Canvas } from '../../frame/canvas/Canvas';
import { useMountEffect, usePlayerState } from '../../frame/hooks';
import { useModule } from '../../frame/on-demand';
import { CLASSIC_ARTIST } from './artist';
import { fieldWidthOf, padded, type StarWarFrame } from './definition';
import { pilotByPointer } from './pointer-pilot';
import type { SHIPS } from './shapes';

/** The pictures that a host can replace. */
export type StarWarSprites = { readonly [Name in keyof typeof SHIPS | 'saucer']?: string };

interface FieldProps {
  readonly frame: StarWarFrame;
  readonly sprites?: StarWarSprites;
}

/** The canvas, and over it the banner of a new fleet. */
export function Field({ frame, sprites }: FieldProps): ReactElement {
  const { player, router, t } = frame;
  const [mode, bannerLevel] = usePlayerState(
    player,
    ({ status, state }) =>
      [state.mode, status === 'playing' && state.bannerTicks > 0 && state.level] as const,
  );
  const art = useModule(player, () => import('./mode-art'), mode !== 'classic' && 'now');
  const artist = mode === 'classic' ? CLASSIC_ARTIST : art?.ARCADE_ARTIST;
  // Nobody can dodge bombs that aren't drawn.
  useMountEffect(() => {
    player.setWaitingForArt(!artist);
    return () => player.setWaitingForArt(false);
  }, [player, artist]);

  const field = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (field.current) return pilotByPointer(player, router, field.current);
  }, [player, router]);

  return (
    <>
      <Canvas
        frame={frame}
        field={field}
        artist={artist ?? CLASSIC_ARTIST}
        width={fieldWidthOf({ mode })}
        height={FIELD_HEIGHT}
        sprites={sprites}
        label={t('star-war.board')}
      />
      {bannerLevel && (
        <div data-part="banner">{t('star-war.banner', { level: padded(bannerLevel) })}</div>
      )}
    </>
  );
}
