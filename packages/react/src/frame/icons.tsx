import type { ReactElement } from 'react';

// Path data on a 24×24 grid, stroked.
export const PAUSE_ICON = 'M9 6v12m6-12v12';
export const PLAY_ICON = 'M8 5v14l11-7z';
export const QUIT_ICON = 'M6 6l12 12M6 18 18 6';
export const ARROW_ICON = 'M6 15l6-6 6 6';
export const FULL_SCREEN_ICON = 'M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5';
export const SOUND_ICON = 'M3 10v4h3l5 4V6l-5 4zm12-1q2 3 0 6m3-9q5 6 0 12';
export const MUTED_ICON = 'M3 10v4h3l5 4V6l-5 4zm13 0 4 4m-4 0 4-4';
export const UNDO_ICON = 'M9 5 4 10l5 5M4 10h11a5 5 0 0 1 0 10h-3';
export const REDO_ICON = 'm15 5 5 5-5 5m5-5H9a5 5 0 0 0 0 10h3';
export const RESTART_ICON = 'M20 4v5h-5m4.5 0A8 8 0 1 0 20 14';
export const MENU_ICON = 'M4 6h16M4 12h16M4 18h16';
export const OPTIONS_ICON = 'M4 8h9m4 0h3m-5-3v6M4 16h3m4 0h9M9 13v6';

export function Icon({ path }: { readonly path: string }): ReactElement {
  return (
    <svg data-part="icon" viewBox="0 0 24 24" width="20" height="20" aria-hidden>
      <path d={path} />
    </svg>
  );
}
