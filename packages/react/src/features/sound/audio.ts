import type { Player } from '../../player/contract';

const contexts = new WeakMap<Player, AudioContext>();

/**
 * A game's audio, opened or resumed. iOS allows either only inside a gesture, and the code for
 * sound arrives after the click that asks for it, so this much is in the first load.
 */
export function wakeAudio(player: Player): AudioContext | undefined {
  // Before the first gesture a browser would hold the notes back, and warn.
  if (!window.AudioContext || navigator.userActivation?.hasBeenActive === false) return undefined;
  const audio = contexts.get(player) ?? new AudioContext();
  contexts.set(player, audio);
  // A refusal, as during a phone call, leaves it for the next gesture.
  if (audio.state !== 'running') audio.resume().catch(() => {});
  return audio;
}

export function closeAudio(player: Player): void {
  void contexts.get(player)?.close();
  contexts.delete(player);
}
