import type { GameError } from '@gamelets/core';
import { checkChoice, isRecord, refuseOption } from '@gamelets/core/internal/checks';
import { toGameError, withoutUnset } from './values';

/** Throws `GameError` for a wrong value, or for one that the game's definition can't serve. */
export interface PropCheck {
  (name: string, value: unknown, definition?: object): void;
  /** What stands in for a wrong value, where dropping it would undo more than the mistake. */
  fallback?(value: unknown): unknown;
  /** Whether null is a value, as it is for a node. Otherwise it leaves the prop unset. */
  readonly takesNull?: boolean;
}

export type PropChecks = Readonly<Record<string, PropCheck | undefined>>;

/** For a prop that is checked where it is used. */
export const anything: PropCheck = () => {};

export function must(expected: string, holds: (value: unknown) => boolean): PropCheck {
  return (name, value) => void (holds(value) || refuseOption(name, expected, value));
}

export const isText = (value: unknown): boolean => typeof value === 'string';
export const isFunction = (value: unknown): boolean => typeof value === 'function';
export const aFunction = /* @__PURE__ */ must('a function', isFunction);

export function withFallback(check: PropCheck, fallback: PropCheck['fallback']): PropCheck {
  return Object.assign((name: string, value: unknown) => check(name, value), { fallback });
}

/** A wrong word is dropped, and the rest of the list still holds. */
export function listOf(choices: readonly string[]): PropCheck {
  return withFallback(
    (name, value) => {
      if (!Array.isArray(value)) refuseOption(name, 'an array', value);
      value.forEach((item, index) => checkChoice(`${name}[${index}]`, item, choices));
    },
    (value) => (Array.isArray(value) ? value.filter((item) => choices.includes(item)) : undefined),
  );
}

export function recordOf(check: PropCheck): PropCheck {
  return (name, value) => {
    if (!isRecord(value)) refuseOption(name, 'an object', value);
    for (const [key, item] of Object.entries(withoutUnset(value))) check(`${name}.${key}`, item);
  };
}

/** The props without wrong values, and what was wrong with those. */
export function checkProps(
  given: object,
  checks: PropChecks,
  definition: object,
): { props: Record<string, unknown>; faults: GameError[] } {
  const props: Record<string, unknown> = {};
  const faults: GameError[] = [];
  for (const [name, value] of Object.entries(given)) {
    if (value === undefined || (value === null && !checks[name]?.takesNull)) continue;
    try {
      checks[name]?.(name, value, definition);
      props[name] = value;
    } catch (error) {
      faults.push(toGameError(error));
      props[name] = checks[name]?.fallback?.(value);
    }
  }
  return { props, faults };
}
