import type { ReactElement } from 'react';
import { useConfig, usePlayer } from '../../parts/context';
import { usePlayerList } from '../../parts/hooks';
import { newAttempt } from '../../player/attempts';
import type { PlayerState } from '../../player/state';
import { modeOf, shownModes, type ModesTypes } from './offer';

interface Tile {
  readonly mode: string;
  readonly isChosen: boolean;
  readonly best?: number | null;
}

function tilesOf(state: PlayerState<ModesTypes>): Tile[] {
  const { run, given, chosen, records } = state;
  return shownModes(state).flatMap((mode) => {
    try {
      const { recordKey } = newAttempt(run.game, { ...given, ...chosen, mode });
      return { mode, isChosen: mode === modeOf(run.setup, state), best: records[recordKey] };
    } catch {
      // The other options rule this mode out.
      return [];
    }
  });
}

/** A tile for each mode, on the start card. One tap plays it. */
export function ModeTiles(): ReactElement | null {
  const player = usePlayer();
  const { definition, t } = useConfig<ModesTypes>();
  const tiles = usePlayerList(tilesOf);
  if (tiles.length === 0) return null;

  function play(mode: string): void {
    player.choose({ mode });
    player.run('start');
  }

  return (
    <div data-part="modes" role="group" aria-label={t('mode')}>
      {tiles.map(({ mode, isChosen, best }) => (
        <button
          key={mode}
          type="button"
          data-part="button"
          data-intent={`mode-${mode}`}
          aria-current={isChosen || undefined}
          onClick={() => play(mode)}
        >
          {definition.modePictures?.[mode] && (
            <svg viewBox="0 0 12 12" width="48" height="48" aria-hidden>
              {definition.modePictures[mode].map(([fill, path]) => (
                <path key={path} fill={fill} d={path} />
              ))}
            </svg>
          )}
          <b>{t(mode)}</b> {best != null && <i>{t('yourBest', { best })}</i>}{' '}
          {t.has(`${mode}Help`) && <small>{t(`${mode}Help`)}</small>}
        </button>
      ))}
    </div>
  );
}
