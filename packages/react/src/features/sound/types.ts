import type { GameEvent } from '@gamelets/core';
import type { GameTypes } from '../../player/game-types';

export const CUES = [
  'step',
  'push',
  'blocked',
  'score',
  'bonus',
  'fire',
  'hit',
  'hurt',
  'won',
  'lost',
] as const;

/** A synthesised sound, named for what happened. */
export type GameCue = (typeof CUES)[number];

export const VOICE_NAMES = ['soft', 'wood', 'glass', 'chip'] as const;

/** A set that cues can be played from. */
export type VoiceName = (typeof VOICE_NAMES)[number];

/** A method, which unlike a function type takes each game's own events. */
type CueOf<Event> = { of(event: Event): GameCue | undefined }['of'];

export interface SoundDefinition<Event extends GameEvent = GameEvent> {
  /** A sound for each type of event, or a function that picks one. */
  readonly cues?: { readonly [Type in Event['type']]?: GameCue } | CueOf<Event>;
  /** The set that they are played from. Default: `soft`. */
  readonly voice?: VoiceName;
}

export interface SoundProps<Event extends GameEvent = GameEvent> {
  /** `true` starts with sound on and `false` removes its button. Default: off, with a button. */
  sound?: boolean;
  /** URLs by event type, and for `won` and `lost`, in place of the built-in sounds. `false` is silence. */
  sounds?: { readonly [Type in Event['type'] | 'won' | 'lost']?: string | false };
}

export interface SoundTypes extends GameTypes {
  readonly props: SoundProps;
  readonly definition: SoundDefinition;
}
