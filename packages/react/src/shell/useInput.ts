import { useRef, type DOMAttributes, type KeyboardEvent } from 'react';
import { CONFIRM, type Command, type Send, type Steering } from '../input/intents';
import { intentsFor, isConfirmKey, isForOthers, isScrollKey } from '../input/keyboard';
import type { Host } from './useHost';

/** A player still firing as the game ends must not skip the end screen. */
const FIRE_AFTERMATH_MS = 500;

interface Input {
  readonly send: Send;
  readonly handlers: DOMAttributes<HTMLDivElement>;
}

/** Routes intents from any device to the game, or to the first of `commands` that they name. */
export function useInput(host: Host, commands: readonly Command[]): Input {
  const { engine, kit, keys, props, voice, t } = host;
  /** Keys that are down, by code, since two keys can hold one control. */
  const held = useRef(new Map<string, string>()).current;
  const firedAtMs = useRef(-Infinity);

  function steer(steering: Steering, isDown: boolean, isFar?: boolean): boolean {
    const { status, guest, state } = engine.getState();
    if (guest || status !== 'playing') return false;
    if (steering === 'fire') firedAtMs.current = performance.now();
    engine.play(kit.toActions(steering, isDown, state, isFar));
    if (isDown && !engine.game.tickMs && engine.getState().state === state) {
      voice.tell({ text: t('blocked'), cue: 'blocked' });
    }
    return true;
  }

  function send(intent: string, isDown: boolean, key?: KeyboardEvent): boolean {
    if (kit.steering.includes(intent as Steering)) {
      const isSteered = steer(intent as Steering, isDown, key?.shiftKey);
      const hasEnded = engine.getState().summary.outcome !== 'playing';
      const isAftermath = hasEnded && performance.now() - firedAtMs.current < FIRE_AFTERMATH_MS;
      return isSteered || (intent === 'fire' && isAftermath);
    }
    const command = commands.find((each) => each.intent === intent && !each.isDisabled);
    if (isDown && (!key?.repeat || command?.repeats)) command?.run();
    return !!command;
  }

  const handlers: Input['handlers'] = {
    onKeyDown(event) {
      props.onKeyDown?.(event);
      if (isForOthers(event)) return;
      const bound = intentsFor(keys, event);
      const isMovement = bound[0] !== 'fire' && kit.steering.includes(bound[0] as Steering);
      const intents = isMovement
        ? [bound[0]]
        : [...bound, ...(isConfirmKey(event) ? [CONFIRM] : [])];
      const intent = intents.find((each) => send(each, true, event));
      if (intent) held.set(event.code, intent);
      if (intent || isMovement || isScrollKey(event)) {
        event.preventDefault();
        // Steering with S must not also set off the page's own shortcut for it.
        event.stopPropagation();
      }
    },
    onKeyUp(event) {
      props.onKeyUp?.(event);
      const intent = held.get(event.code);
      held.delete(event.code);
      if (intent && ![...held.values()].includes(intent)) send(intent, false);
    },
    onBlur(event) {
      props.onBlur?.(event);
      if (!event.currentTarget.contains(event.relatedTarget)) held.clear();
    },
  };
  return { send, handlers };
}
