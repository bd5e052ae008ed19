import type { ReactElement } from 'react';
import { Button } from '../../parts/Button';
import { useConfig } from '../../parts/context';
import type { FrameFeature } from '../../parts/feature';
import { useCommand } from '../../parts/useCommand';
import { withModule } from '../../player/on-demand';
import { anything } from '../../player/prop-checks';
import { checkImagePosition } from './crop';
import { PICTURE_ICON } from './peek';
import { showPhoto } from './photo';
import type { SlidingPuzzleTypes } from './types';
import { fetchPictures } from './useGallery';

/** Leads from the start screen to the built-in pictures, which are under Options. */
function BrowseButton(): ReactElement | null {
  const { props, t } = useConfig<SlidingPuzzleTypes>();
  const { isEnabled, run } = useCommand('options');
  if (props.image || !isEnabled) return null;
  const label = t('sliding-puzzle.pictures');
  return <Button name="pictures" label={label} icon={PICTURE_ICON} run={run} />;
}

/** What the tiles are cut from: the player's photo, the host's `image`, or a built-in picture. */
export const picture: FrameFeature<SlidingPuzzleTypes> = {
  name: 'picture',
  props: { image: anything, imagePosition: checkImagePosition, allowFiles: anything },
  attach(player) {
    showPhoto(player);
    player.whenever(
      ({ status, props, remembered }) => status === 'won' && !props.image && !remembered.picture,
      // Offline, the next game keeps the picture that is there.
      () =>
        withModule(player, fetchPictures, ({ turnAfterWin }) => turnAfterWin(player), {
          isOptional: true,
        }),
    );
  },
  StartCard: BrowseButton,
};
