import { checkChoice, isRecord, refuseOption } from '@gamelets/core/internal/checks';
import { isTick } from '@gamelets/core/internal/game';
import { CUES, VOICE_NAMES } from '../features/sound';
import type { RulesOf } from '../player/game-types';
import { CLOSE, CONFIRM } from '../player/keys';
import { paceOf } from '../player/pace';
import { OPTIONAL_COMMANDS } from './command-names';
import type { DefinitionOf } from './definition';

/** No control may have the name of a command, or of the clock's action. */
const TAKEN_NAMES: readonly string[] = [
  ...OPTIONAL_COMMANDS,
  ...['start', 'resume', 'continue', 'menu', 'retry', CONFIRM, CLOSE, 'tick'],
];

/** What `typeof` may say of each field. */
const FIELD_TYPES: Record<keyof DefinitionOf, readonly string[]> = {
  game: ['object'],
  messages: ['object'],
  controls: ['object'],
  commandKeys: ['object'],
  Board: ['function', 'object'],
  canvas: ['object'],
  fillsStage: ['boolean'],
  aspectRatio: ['function'],
  stats: ['function'],
  showsTime: ['boolean'],
  announce: ['function'],
  announcePosition: ['function'],
  describe: ['function'],
  cues: ['object', 'function'],
  voice: ['string'],
  pointer: ['function'],
  hasStartScreen: ['boolean', 'function'],
  canUndo: ['boolean'],
  startsInDanger: ['function'],
  modes: ['object'],
  modePictures: ['object'],
  choices: ['function'],
  panel: ['function'],
  commands: ['function'],
  autopilot: ['function'],
  autoPlayOptions: ['function'],
  solver: ['function'],
  rating: ['object'],
  dailyOptions: ['function'],
  takesAnyChallenge: ['boolean'],
  story: ['function'],
  features: ['object'],
};
const CONTROL_FIELDS = ['keys', 'label', 'press', 'pressFar', 'release', 'repeat', 'tap', 'starts'];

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
  if (TAKEN_NAMES.includes(name)) {
    refuseOption(`The name of ${path}`, "other than a command's or a tick's", name);
  }
  const control = checkRecord(path, value);
  const { keys = [], press, release } = control;
  checkFieldNames(path, control, CONTROL_FIELDS);
  if (!Array.isArray(keys) || keys.some((key) => typeof key !== 'string')) {
    refuseOption(`${path}.keys`, 'an array of strings', keys);
  }
  checkOptional(`${path}.`, control, {
    label: 'string',
    pressFar: 'function',
    repeat: 'boolean',
    tap: 'boolean',
    starts: 'boolean',
  });
  checkAction(game, `${path}.press`, press);
  if (release !== undefined) checkAction(game, `${path}.release`, release);
}

function checkCanvas({ width, height, draw }: Fields): void {
  for (const [name, side] of Object.entries({ width, height })) {
    if (typeof side !== 'number' || !(side > 0)) refuseOption(`canvas.${name}`, 'above 0', side);
  }
  checkType('canvas.draw', draw, 'function');
}

function checkModes(game: RulesOf, modes: unknown): void {
  if (!Array.isArray(modes)) refuseOption('modes', 'an array', modes);
  for (const mode of modes.slice(1)) {
    const isKept = Object(game.setup({ mode })).mode === mode;
    if (!isKept) refuseOption('Each of modes', 'a mode that game.setup keeps', mode);
  }
}

/** Throws `GameError`, naming the field at fault. */
export function checkDefinition(value: unknown): void {
  const definition = checkRecord('definition', value);
  checkFieldNames('the definition', definition, Object.keys(FIELD_TYPES));
  const game = checkRules(definition.game);

  for (const [name, types] of Object.entries(FIELD_TYPES)) {
    const field = definition[name];
    if (field != null && !types.includes(typeof field)) refuseOption(name, `a ${types[0]}`, field);
  }

  const messages = checkRecord('messages', definition.messages);
  checkType('messages.title', messages[`${game.id}.title`] ?? messages.title, 'string');
  for (const name of Object.keys(messages))
    checkOptional('messages.', messages, { [name]: 'string' });
  for (const [name, control] of Object.entries(checkRecord('controls', definition.controls))) {
    checkControl(game, name, control);
  }
  for (const [type, cue] of Object.entries(definition.cues ?? {})) {
    if (cue != null) checkChoice(`cues.${type}`, cue, CUES);
  }
  if (definition.voice != null) checkChoice('voice', definition.voice, VOICE_NAMES);
  if (definition.canvas) checkCanvas(checkRecord('canvas', definition.canvas));
  if (definition.modes) checkModes(game, definition.modes);
  if (definition.canUndo && !paceOf(game).hasHistory)
    refuseOption('canUndo', 'false for a game with tickMs', true);
}
