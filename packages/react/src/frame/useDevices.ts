import { useEffect } from 'react';
import type { Command } from '../input/commands';
import { closeAudio, wakeAudio } from './audio';
import { command } from './commands';
import { useHasGamepad } from './environment';
import type { Frame, SharedFeatures } from './frame';
import { MUTED_ICON, SOUND_ICON } from './icons';
import { useModule } from './on-demand';
import { useFeature } from './useFeature';
import { useChoice } from './useChoice';

/** Runs sound and gamepads once either is wanted. Returns the switch for sound. */
export function useDevices(frame: Frame, { loadDevices }: SharedFeatures): Command {
  const { player, props } = frame;
  const [hasSound = false, setHasSound] = useChoice(props.sound);
  const hasGamepad = useHasGamepad(frame);
  const devices = useModule(player, loadDevices, (hasSound || hasGamepad) && 'now');
  useFeature(frame, hasSound ? devices?.playSounds : undefined);
  useFeature(frame, hasGamepad ? devices?.readGamepads : undefined);
  useEffect(() => (hasSound ? () => closeAudio(player) : undefined), [player, hasSound]);
  const toggle = (): void => {
    if (!hasSound) wakeAudio(player);
    setHasSound(!hasSound);
  };
  return {
    ...command(frame, 'sound', toggle),
    icon: hasSound ? SOUND_ICON : MUTED_ICON,
    isOn: hasSound,
    isDisabled: props.sound === false,
  };
}
