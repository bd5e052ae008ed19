import { useState, type ReactElement } from 'react';
import { Canvas } from '../../shell/canvas/Canvas';
import { Lazy } from '../../shell/Lazy';
import { useEngineState } from '../../store/hooks';
import { toGameError } from '../../store/model';
import { CLASSIC_ARTIST } from './artist';
import { padded, type StarWarHost } from './kit';
import type { SHIPS } from './shapes';
import { usePointerPilot } from './usePointerPilot';

/** The pictures that a host can replace. */
export type StarWarSprites = { readonly [Name in keyof typeof SHIPS | 'saucer']?: string };

interface FieldProps {
  readonly host: StarWarHost;
  readonly sprites?: StarWarSprites;
}

/** The canvas, and over it the banner of a new fleet. */
export function Field({ host, sprites }: FieldProps): ReactElement {
  const { engine, t } = host;
  const [isArcade, bannerLevel] = useEngineState(
    engine,
    ({ status, state }) =>
      [
        state.mode === 'arcade',
        status === 'playing' && state.bannerTicks > 0 && state.level,
      ] as const,
  );
  const [artist, setArtist] = useState(CLASSIC_ARTIST);
  /** Nobody can dodge bombs that aren't drawn. */
  const onError = (cause: unknown): void => {
    if (engine.getState().given.mode)
      engine.update({ runStatus: 'error', error: toGameError(cause) });
    else engine.choose({ mode: 'classic' });
    engine.report(cause);
  };

  return (
    <>
      <Canvas
        host={host}
        artist={artist}
        sprites={sprites}
        label={t('star-war.board')}
        {...usePointerPilot(host)}
      />
      {bannerLevel && (
        <div data-part="banner">{t('star-war.banner', { level: padded(bannerLevel) })}</div>
      )}
      {isArcade && (
        <Lazy load={() => import('./ArcadeArt')} props={{ setArtist }} onError={onError} />
      )}
    </>
  );
}
