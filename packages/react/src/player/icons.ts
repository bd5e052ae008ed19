// The icons of the player's own commands: path data on a 24×24 grid, stroked.
export const PAUSE_ICON = 'M9 6v12m6-12v12';
export const PLAY_ICON = 'M8 5v14l11-7z';
export const CLOSE_ICON = 'M6 6l12 12M6 18 18 6';
export const UNDO_ICON = 'M9 5 4 10l5 5M4 10h11a5 5 0 0 1 0 10h-3';
export const REDO_ICON = 'm15 5 5 5-5 5m5-5H9a5 5 0 0 0 0 10h3';
export const RESTART_ICON = 'M20 4v5h-5m4.5 0A8 8 0 1 0 20 14';
