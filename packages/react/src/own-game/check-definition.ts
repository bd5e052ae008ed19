import { checkChoice, isRecord, refuseOption } from '@gamelets/core/internal/checks';
import { isTick } from '@gamelets/core/internal/game';
import { COMMAND_NAMES } from '../input/commands';
import type { RulesOf } from '../player/game-types';
import { CUES } from '../frame/definition';

const FIELDS = [
  'game',
  'messages',
  'controls',
  'aspectRatio',
  'stats',
  'announce',
  'cues',
  'pointer',
  'hasStartScreen',
  'canUndo',
];
const CONTROL_FIELDS = ['keys', 'label', 'press', 'release', 'repeat'];

type Fields = Record<string, unknown>;

function checkRecord(name: string, value: unknown): Fields {
  return isRecord(value) ? value : refuseOption(name, 'an object', value);
}

function checkType(name: string, value: unknown, type: string): void {
  if (typeof value !== type) refuseOption(name, `a ${type}`, value);
}

function checkOptional(path: string, fields: Fields, types: Record<string, string>): void {
  for (const [name, type] of Object.entries(types)) {
    if (fields[name] != null) checkType(path + name, fields[name], type);
  }
}

/** A misspelt field would otherwise be dropped without a word. */
function checkFieldNames(path: string, fields: Fields, known: readonly string[]): void {
  for (const name of Object.keys(fields)) checkChoice(`A field of ${path}`, name, known);
}

function checkRules(value: unknown): RulesOf {
  const game = checkRecord('game', value);
  checkType('game.id', game.id, 'string');
  checkType('game.rulesVersion', game.rulesVersion, 'number');
  checkChoice('game.best', game.best, ['highest', 'lowest']);
  for (const name of ['setup', 'init', 'reduce', 'parseAction', 'summary']) {
    checkType(`game.${name}`, game[name], 'function');
  }
  checkOptional('game.', game, { tickMs: 'function', events: 'function' });
  return value as RulesOf;
}

function checkAction(game: RulesOf, name: string, action: unknown): void {
  if (action == null) refuseOption(name, 'an action', action);
  if (isTick(action)) refuseOption(name, "a player's action", 'tick');
  try {
    game.parseAction(action);
  } catch (error) {
    refuseOption(name, `an action that game.parseAction accepts (${error})`, action);
  }
}

function checkControl(game: RulesOf, name: string, value: unknown): void {
  const path = `controls.${name}`;
  if (name === 'tick' || COMMAND_NAMES.some((each) => each === name)) {
    refuseOption(`The name of ${path}`, "other than a command's or a tick's", name);
  }
  const control = checkRecord(path, value);
  const { keys = [], press, release } = control;
  checkFieldNames(path, control, CONTROL_FIELDS);
  if (!Array.isArray(keys) || keys.some((key) => typeof key !== 'string')) {
    refuseOption(`${path}.keys`, 'an array of strings', keys);
  }
  checkOptional(`${path}.`, control, { label: 'string', repeat: 'boolean' });
  checkAction(game, `${path}.press`, press);
  if (release !== undefined) checkAction(game, `${path}.release`, release);
}

/** Throws `GameError`, naming the field at fault. */
export function checkDefinition(value: unknown): void {
  const definition = checkRecord('definition', value);
  checkFieldNames('the definition', definition, FIELDS);
  const game = checkRules(definition.game);

  const messages = checkRecord('messages', definition.messages);
  checkType('messages.title', messages.title, 'string');
  checkOptional('messages.', messages, { help: 'string', verdict: 'string' });
  for (const [name, control] of Object.entries(checkRecord('controls', definition.controls))) {
    checkControl(game, name, control);
  }
  for (const [type, cue] of Object.entries(checkRecord('cues', definition.cues ?? {}))) {
    if (cue != null) checkChoice(`cues.${type}`, cue, CUES);
  }
  checkOptional('', definition, {
    aspectRatio: 'function',
    stats: 'function',
    announce: 'function',
    pointer: 'function',
    hasStartScreen: 'boolean',
    canUndo: 'boolean',
  });
  if (definition.canUndo && game.tickMs)
    refuseOption('canUndo', 'false for a game with tickMs', true);
}
