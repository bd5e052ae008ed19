import type { GameError } from '@gamelets/core';
import { checkChoice, isRecord, refuseOption } from '@gamelets/core/internal/checks';
import { useEffect, useRef } from 'react';
import { OPTIONAL_COMMANDS } from '../input/commands';
import type { Player } from '../player/contract';
import { keyOf, toGameError, withoutUnset } from '../player/values';
import { PARTS, type FrameProps } from './props';

/** Throws `GameError`. */
type Check = (name: string, value: unknown) => void;

function must(expected: string, holds: (value: unknown) => boolean): Check {
  return (name, value) => void (holds(value) || refuseOption(name, expected, value));
}

function listOf(choices: readonly string[]): Check {
  return (name, value) => {
    if (!Array.isArray(value)) refuseOption(name, 'an array', value);
    value.forEach((item, index) => checkChoice(`${name}[${index}]`, item, choices));
  };
}

function recordOf(check: Check): Check {
  return (name, value) => {
    if (!isRecord(value)) refuseOption(name, 'an object', value);
    for (const [key, item] of Object.entries(withoutUnset(value))) check(`${name}.${key}`, item);
  };
}

const isFunction = (value: unknown): boolean => typeof value === 'function';
const isText = (value: unknown): boolean => typeof value === 'string';

/** It is empty at first. `instanceof` would refuse the elements of another window. */
function isElementRef(value: unknown): boolean {
  return (
    isRecord(value) && 'current' in value && (!value.current || 'matches' in Object(value.current))
  );
}

/** Elements, portals and a server component's lazy nodes have a `$$typeof`. */
function isNode(value: unknown): boolean {
  return !isRecord(value) || ['$$typeof', 'then', Symbol.iterator].some((key) => key in value);
}

const CHECKS: { readonly [Name in keyof FrameProps]?: Check } = {
  onEvent: must('a function', isFunction),
  formatMessage: must('a function', isFunction),
  messages: recordOf(must('a string', isText)),
  keys: recordOf(
    must('an array of strings', (value) => Array.isArray(value) && value.every(isText)),
  ),
  theme: (name, value) => checkChoice(name, value, ['auto', 'inherit', 'light', 'dark', 'classic']),
  hideParts: listOf(PARTS),
  disableCommands: listOf(OPTIONAL_COMMANDS),
  focusScope: must('a ref to an element', isElementRef),
  sounds: recordOf(must('a URL or false', (value) => isText(value) || value === false)),
  share: must('true or a function', (value) => typeof value === 'boolean' || isFunction(value)),
  startScreen: must('a node or a function', (value) => isNode(value)),
};

/** What stands in for a wrong value, where dropping it would undo more than the mistake. */
function fallbackFor(name: string, value: unknown): unknown {
  // Each message falls back on English by itself, and a wrong word in a list matches nothing.
  if (
    name === 'messages' ||
    (['hideParts', 'disableCommands'].includes(name) && Array.isArray(value))
  )
    return value;
  // A bad `startScreen` becomes an empty one, so that the game still waits.
  return name === 'startScreen' || undefined;
}

/** The props that are set, without wrong values, and what was wrong with those. */
export function checkProps(given: FrameProps): [props: FrameProps, faults: GameError[]] {
  const faults: GameError[] = [];
  const checked = Object.entries(withoutUnset(given)).map(([name, value]) => {
    try {
      CHECKS[name as keyof FrameProps]?.(name, value);
      return [name, value];
    } catch (error) {
      faults.push(toGameError(error));
      return [name, fallbackFor(name, value)];
    }
  });
  // A null `endScreen` is a node, which leaves the card with its buttons alone.
  return [{ ...withoutUnset(Object.fromEntries(checked)), endScreen: given.endScreen }, faults];
}

/** Reports each fault once, for as long as it lasts. */
export function useFaults(player: Player, faults: readonly GameError[]): void {
  const reported = useRef<string[]>([]);
  useEffect(() => {
    const fresh = faults.filter((fault) => !reported.current.includes(keyOf(fault)));
    reported.current = faults.map(keyOf);
    for (const fault of fresh) {
      // Nothing on screen tells of it.
      if (!player.getSettings().onError) console.error(`Gamelets: ${fault.message}`);
      player.report(fault);
    }
  });
}
