import type { ReactElement } from 'react';
import { Canvas } from '../../shell/canvas/Canvas';
import { useEngineState } from '../../store/hooks';
import { STAR_WAR_ARTIST, type StarWarSprite } from './artist';
import { padded, type StarWarHost } from './kit';
import { usePointerPilot } from './usePointerPilot';

interface FieldProps {
  readonly host: StarWarHost;
  readonly sprites?: { readonly [Name in StarWarSprite]?: string };
}

/** The canvas, and over it the banner of a new fleet. */
export function Field({ host, sprites }: FieldProps): ReactElement {
  const { engine, t } = host;
  const banner = useEngineState(
    engine,
    ({ status, state }) => status === 'playing' && state.bannerTicks > 0 && state.level,
  );
  return (
    <>
      <Canvas
        host={host}
        artist={STAR_WAR_ARTIST}
        sprites={sprites}
        label={t('star-war.board')}
        {...usePointerPilot(host)}
      />
      {banner && <div data-part="banner">{t('star-war.banner', { level: padded(banner) })}</div>}
    </>
  );
}
