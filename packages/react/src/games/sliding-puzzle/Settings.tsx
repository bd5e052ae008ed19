import type { Size } from '@gamelets/core';
import type { ReactElement } from 'react';
import { Button } from '../../parts/Button';
import { Choice } from '../../parts/Choice';
import { useConfig, usePlayer } from '../../parts/context';
import { FileButton } from '../../parts/FileButton';
import { usePlayerState } from '../../parts/hooks';
import { PanelCommand } from '../../parts/PanelCommand';
import type { PlayerState } from '../../player/state';
import { addEnglish } from '../../player/translate';
import { choosePhoto, removePhoto } from './choose-photo';
import { chooseNumbers, numbersOf } from './numbers';
import { photoUrl } from './photo';
import { PUZZLE_SETTINGS_MESSAGES } from './settings-messages';
import { isSizeOpen } from './sizes';
import { Thumbnails } from './Thumbnails';
import type { SlidingPuzzleNumbers, SlidingPuzzleTypes } from './types';

addEnglish(PUZZLE_SETTINGS_MESSAGES);

const SIDES = Array.from({ length: 19 }, (_, index) => [index + 2, String(index + 2)] as const);

function SideChoice({ side }: { readonly side: keyof Size }): ReactElement {
  const player = usePlayer();
  const size = usePlayerState(({ run: { state } }: PlayerState<SlidingPuzzleTypes>) => ({
    rows: state.rows,
    columns: state.columns,
  }));
  return (
    <Choice
      label={useConfig().t(`sliding-puzzle.${side}`)}
      value={size[side]}
      choices={SIDES}
      onChange={(count) => player.choose({ size: { ...size, [side]: count } })}
    />
  );
}

function PhotoButtons(): ReactElement {
  const player = usePlayer<SlidingPuzzleTypes>();
  const { props, t } = useConfig<SlidingPuzzleTypes>();
  const hasPhoto = !!usePlayerState(photoUrl.of);
  return (
    <>
      <FileButton
        label={t('sliding-puzzle.photo')}
        accept="image/*"
        onFile={(photo) => {
          player.setPanel();
          choosePhoto(player, photo).catch(player.report);
        }}
      />
      {/* Without `image`, any built-in picture takes the photo's place. */}
      {hasPhoto && props.image && (
        <Button
          name="removePhoto"
          label={t('sliding-puzzle.removePhoto')}
          onClick={() => player.setPanel()}
          run={() => removePhoto(player)}
        />
      )}
    </>
  );
}

/** The body of the Options panel. */
export function Settings(): ReactElement {
  const player = usePlayer<SlidingPuzzleTypes>();
  const { props, t } = useConfig<SlidingPuzzleTypes>();
  const [status, canResize, numbers] = usePlayerState(
    (state: PlayerState<SlidingPuzzleTypes>) =>
      [state.status, isSizeOpen(state), numbersOf(state)] as const,
  );
  return (
    <>
      <Thumbnails />
      {canResize && <SideChoice side="rows" />}
      {canResize && <SideChoice side="columns" />}
      <Choice<SlidingPuzzleNumbers>
        label={t('sliding-puzzle.numbers')}
        value={numbers}
        choices={[
          ['on', t('sliding-puzzle.numbersOn')],
          ['off', t('sliding-puzzle.numbersOff')],
          ['only', t('sliding-puzzle.numbersOnly')],
        ]}
        onChange={(choice) => chooseNumbers(player, choice)}
      />
      {props.allowFiles && <PhotoButtons />}
      <PanelCommand name="shuffle" />
      {status === 'playing' && <PanelCommand name="pause" />}
      <PanelCommand name="solve" />
      <PanelCommand name="quit" />
    </>
  );
}
