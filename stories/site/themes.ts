import type { GameTheme } from '@gamelets/react';

export const THEMES: Record<GameTheme, string> = {
  auto: 'Auto',
  inherit: 'Inherit',
  light: 'Light',
  dark: 'Dark',
  classic: 'Classic',
};
