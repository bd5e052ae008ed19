import { FIELD_HEIGHT } from '@gamelets/core/internal/games/star-war/field';
import type { StarWarState } from '@gamelets/core/star-war';
import { useEffect, useMemo, useRef, type ReactElement } from 'react';
import { Canvas } from '../../boards/canvas/Canvas';
import { useEffectsModule } from '../../boards/useEffectsModule';
import { useConfig, usePlayer } from '../../parts/context';
import { usePlayerState, useShownState } from '../../parts/hooks';
import { useModule, useWaitForArt } from '../../parts/on-demand';
import { shownState, shownStatus, type PlayerState } from '../../player/state';
import { createArtist } from './artist';
import { CLASSIC_ART } from './fleet';
import { fieldWidthOf, padded } from './measures';
import { pilotByPointer } from './pointer-pilot';
import type { StarWarTypes } from './types';

/** The banner of a new fleet. */
function Banner(): ReactElement | null {
  const { t } = useConfig();
  const isPlaying = usePlayerState((state) => shownStatus(state) === 'playing');
  const [level, isWave, hasBoss] = useShownState(
    ({ bannerTicks, level, assault }: StarWarState) =>
      [bannerTicks > 0 && level, !!assault, !!assault?.boss] as const,
  );
  if (!isPlaying || !level) return null;
  return (
    <div data-part="banner">
      {t(isWave ? 'star-war.waveBanner' : 'star-war.banner', { level: padded(level) })}
      {hasBoss && <small>{t('star-war.boss')}</small>}
    </div>
  );
}

/** The canvas, with the banner over it. */
export function Field(): ReactElement {
  const player = usePlayer<StarWarTypes>();
  const { props, t } = useConfig<StarWarTypes>();
  const mode = usePlayerState((state: PlayerState<StarWarTypes>) => shownState(state).mode);
  const createEffects = useEffectsModule(() => import('./effects'))?.createEffects;
  const arts = useModule(() => import('./mode-art'), mode !== 'classic' && 'now');
  const art = mode === 'classic' ? CLASSIC_ART : arts?.[mode];
  const artist = useMemo(
    () => createArtist(art ?? CLASSIC_ART, createEffects),
    [art, createEffects],
  );
  useWaitForArt(!art);

  const field = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (field.current) return pilotByPointer(player, field.current);
  }, [player]);

  return (
    <>
      <Canvas
        field={field}
        artist={artist}
        width={fieldWidthOf({ mode })}
        height={FIELD_HEIGHT}
        sprites={props.sprites}
        label={t('star-war.board')}
      />
      <Banner />
    </>
  );
}
