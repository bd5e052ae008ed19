import { useMemo } from 'react';
import { useImages } from '../boards/useImages';
import { artist, type Draw } from '../games/sokoban/pieces';
import { useConfig, usePlayer } from '../parts/context';
import type { EditorTypes } from './types';

/** The game's art, in the host's theme and with its sprites. */
export function useDraw(): Draw {
  const { sprites, theme } = useConfig<EditorTypes>().props;
  const images = useImages(sprites, usePlayer().report);
  return useMemo(() => artist(theme === 'classic', images), [theme, images]);
}
