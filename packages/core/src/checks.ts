import { GameError } from './errors';
import { DIRECTIONS, type Direction, type Size } from './grid';

const MAX_SEED_LENGTH = 256;

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function isCount(value: unknown): value is number {
  return Number.isSafeInteger(value) && (value as number) >= 0;
}

/** `null` is unset too, as data from a CMS or a URL gives it. */
export function isSet<Value>(value: Value): value is NonNullable<Value> {
  return value !== undefined && value !== null;
}

/** A short rendering of an untrusted value, safe for any input. */
export function quote(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.slice(0, 40));
  return Object(value) === value
    ? `an ${Array.isArray(value) ? 'array' : 'object'}`
    : String(value);
}

export function refuseOption(name: string, expected: string, value: unknown): never {
  throw new GameError('invalid-option', `${name} must be ${expected}, not ${quote(value)}`);
}

/** Refuses unknown names, since a misspelt option would silently give another game. */
function checkNames(options: unknown, names: readonly string[]): void {
  if (!isRecord(options)) refuseOption('options', 'an object', options);
  for (const name of Object.keys(options)) {
    if (isSet(options[name])) checkChoice('An option', name, names);
  }
}

/** The options that are set, for defaults to fill in the rest. Unknown names are refused. */
export function givenOptions<Options extends object>(
  options: Options,
  names: readonly (keyof Options & string)[],
): Options {
  checkNames(options, names);
  const given = names.filter((name) => isSet(options[name]));
  return Object.fromEntries(given.map((name) => [name, options[name]])) as Options;
}

export function checkInteger(name: string, value: unknown, min: number, max: number): number {
  return Number.isInteger(value) && (value as number) >= min && (value as number) <= max
    ? (value as number)
    : refuseOption(name, `a whole number from ${min} to ${max}`, value);
}

export function checkChoice<T>(name: string, value: unknown, choices: readonly T[]): T {
  return choices.includes(value as T)
    ? (value as T)
    : refuseOption(name, choices.map(quote).join(' or '), value);
}

export function checkSize(size: unknown, min: number, max: number): Size {
  const side = (name: keyof Size): number =>
    isRecord(size)
      ? checkInteger(`size.${name}`, size[name], min, max)
      : checkInteger('size', size, min, max);
  return { rows: side('rows'), columns: side('columns') };
}

/** Seeds are spelt as text, so that `7` and `'7'` (from a URL, say) are the same game. */
export function checkSeed(seed: unknown = 0): string {
  return Number.isFinite(seed) || (typeof seed === 'string' && seed.length <= MAX_SEED_LENGTH)
    ? String(seed)
    : refuseOption('seed', `a finite number or up to ${MAX_SEED_LENGTH} characters`, seed);
}

export function refuseAction(expected: string): never {
  throw new GameError('invalid-action', `An action must be ${expected}`);
}

export function parseDirectionAction<Type extends string>(
  type: Type,
  input: unknown,
): { type: Type; direction: Direction } {
  return isRecord(input) && input.type === type && DIRECTIONS.includes(input.direction as Direction)
    ? { type, direction: input.direction as Direction }
    : refuseAction(`a "${type}" with direction ${DIRECTIONS.join(', ')}`);
}
