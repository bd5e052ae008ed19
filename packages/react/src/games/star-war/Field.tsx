import { FIELD_HEIGHT } from '@gamelets/core/internal/games/star-war/field';
import { useEffect, useMemo, useRef, type ReactElement } from 'react';
import { Canvas } from '../../frame/canvas/Canvas';
import { usePlayerState } from '../../frame/hooks';
import { useModule, useWaitForArt } from '../../frame/on-demand';
import { createArtist, type CreateEffects } from './artist';
import { fieldWidthOf, padded, type StarWarFrame } from './definition';
import { CLASSIC_ART } from './fleet';
import { pilotByPointer } from './pointer-pilot';
import type { SHIPS } from './shapes';

/** The pictures that a host can replace. */
export type StarWarSprites = { readonly [Name in keyof typeof SHIPS | 'saucer']?: string };

interface FieldProps {
  readonly frame: StarWarFrame;
  readonly sprites?: StarWarSprites;
  readonly createEffects?: CreateEffects;
}

/** The canvas, and over it the banner of a new fleet. */
export function Field({ frame, sprites, createEffects }: FieldProps): ReactElement {
  const { player, router, t } = frame;
  const [mode, bannerLevel, hasBoss] = usePlayerState(
    player,
    ({ status, state }) =>
      [
        state.mode,
        status === 'playing' && state.bannerTicks > 0 && state.level,
        !!state.assault?.boss,
      ] as const,
  );
  const arts = useModule(player, () => import('./mode-art'), mode !== 'classic' && 'now');
  const art = mode === 'classic' ? CLASSIC_ART : arts?.[mode];
  const artist = useMemo(
    () => createArtist(art ?? CLASSIC_ART, createEffects),
    [art, createEffects],
  );
  useWaitForArt(player, !art);

  const field = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (field.current) return pilotByPointer(player, router, field.current);
  }, [player, router]);

  return (
    <>
      <Canvas
        frame={frame}
        field={field}
        artist={artist}
        width={fieldWidthOf({ mode })}
        height={FIELD_HEIGHT}
        sprites={sprites}
        label={t('star-war.board')}
      />
      {bannerLevel && (
        <div data-part="banner">
          {t('star-war.banner', { level: padded(bannerLevel) })}
          {hasBoss && <small>{t('star-war.boss')}</small>}
        </div>
      )}
    </>
  );
}
