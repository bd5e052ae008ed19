import type { GameTheme } from '@gamelets/react';

export const THEMES: Record<GameTheme | 'inherit', string> = {
  auto: 'Auto',
  inherit: 'Inherit',
  light: 'Light',
  dark: 'Dark',
  classic: 'Classic',
};
