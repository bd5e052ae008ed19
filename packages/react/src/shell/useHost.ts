import type { Game, Summary } from '@gamelets/core';
import { useImperativeHandle, useState, type ForwardedRef } from 'react';
import type { KeyMap } from '../input/keyboard';
import type { Engine, Guest, Source } from '../store/engine-types';
import { useEngine } from '../store/hooks';
import { definedOnly } from '../store/setups';
import type { GameHandle, PuzzleHandle } from '../store/types';
import type { Kit, Narration } from './kit';
import { SHELL_MESSAGES, translator, type ShellMessages, type Translate } from './messages';
import type { GameProps } from './props';

/** The way to the player's ears. The shell connects its ends. */
export interface Voice {
  announcer?: HTMLElement | null;
  playCue?(cue: NonNullable<Narration['cue']>): void;
  tell(narration: Narration | undefined): void;
}

/** One mounted component, as the shell and the game's own parts see it. */
export interface Host<
  O = object,
  S = unknown,
  A = unknown,
  M extends Summary = Summary,
  T = Record<string, string>,
> {
  readonly engine: Engine<O, S, A, M>;
  readonly kit: Kit<O, S, A, M, T>;
  readonly props: GameProps<O, S, A, M>;
  readonly t: Translate<ShellMessages & T>;
  readonly keys: KeyMap;
  readonly voice: Voice;
}

/** The shell is the same for every game, so it forgets which one it has. */
export function anyHost<O, S, A, M extends Summary, T>(host: Host<O, S, A, M, T>): Host {
  return host as unknown as Host;
}

function createVoice(): Voice {
  const voice: Voice = {
    tell({ text, cue } = {}) {
      const { announcer } = voice;
      // Written directly, to cost no render. A repeat must differ, or it isn't read out.
      if (text && announcer) {
        announcer.textContent = announcer.textContent === text ? `${text}\u00a0` : text;
      }
      if (cue) voice.playCue?.(cue);
    },
  };
  return voice;
}

export function useHost<O, S, A, M extends Summary, T extends Record<string, string>>(
  game: Game<O, S, A, M>,
  kit: Kit<O, S, A, M, T>,
  source: Source<O>,
  props: GameProps<O, S, A, M>,
  ref: ForwardedRef<PuzzleHandle<O, S, A, M>> | ForwardedRef<GameHandle<O, S, A, M>>,
): Host<O, S, A, M, T> {
  const mode = props.replay ? 'replay' : props.autoPlay && 'autoplay';
  const firstGuest: Guest<S> | undefined = mode ? { mode, status: 'loading' } : undefined;
  const engine = useEngine(game, source, props, props.controller, firstGuest);
  const [voice] = useState(createVoice);
  useImperativeHandle(ref as ForwardedRef<unknown>, () => engine.controller, [engine]);
  return {
    engine,
    kit,
    props,
    voice,
    t: translator({ ...SHELL_MESSAGES, ...kit.messages }, props.messages),
    keys: { ...kit.keys, ...definedOnly(props.keys) },
  };
}
