import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { compareExports, programOf } from './exports.ts';

const RELEASED = `
type Kind = 'red' | 'green';
interface Food { kind: Kind; cells: readonly number[] }
export type GameErrorCode = 'too-large' | 'load-failed';
export type Action = { type: 'tick' } | { type: 'turn'; by: number };
export interface Game<State, Move = Action> { reduce(state: State, move: Move): State }
export interface State { food: Food | null; mode: 'classic' | 'arcade'; internal: { seed: 1 } }
export interface Props { size?: number; theme?: 'light'; onEnd?(result: { score: number }): void }
export interface Handlers { onLoad?(error: Error): void; report(error: Error): void }
export interface Offer { modes?: readonly ('rush' | 'maze')[]; parts: readonly ('pad' | 'keys')[] }
export type GameTheme = 'dark' | 'auto';
export type SnakeEvent = { type: 'eat' };
export declare const snake: Game<State>;
export declare const en: { start: string };
export declare function play<S>(game: Game<S>, state?: NoInfer<S>): [S, number];
export declare class GameError extends Error { code: GameErrorCode; constructor(code: GameErrorCode) }
export {};`;

// Each case is what to replace, with what, and what is then said.
const BREAKS = [
  ["'auto'", "'auto' | 'inherit'", 'GameTheme gained "inherit"'],
  [
    '{ score: number }',
    '{ score: number } & { id: 1 }',
    'Props.onEnd(result).id was added as a required member',
  ],
  [
    'onLoad?(error: Error',
    'onLoad?(error: 1[]',
    'Handlers.onLoad(error) changed from Error to 1[]',
  ],
  [
    'report(error: Error',
    'report(error: Error & { id: 1 }',
    'Handlers.report(error).id was added as a required member',
  ],
  ["'keys'", "'keys' | 'menu'", 'Offer.parts[0] gained "menu"'],
  ['export declare const snake', 'declare const snake', 'game: export snake was removed'],
  ['size?: number;', '', 'Props.size was removed'],
  ['size?: number', 'size: number', 'Props.size became required'],
  ['kind: Kind', 'kind?: Kind', 'State.food.kind became optional'],
  ['size?: number;', 'size?: number; seed: 1;', 'Props.seed was added as a required member'],
  ['score: number', 'score: string', 'Props.onEnd(result).score changed from number to string'],
  ['score: number', 'score: any', 'Props.onEnd(result).score changed from number to any'],
  ['Food | null', 'Food | null | undefined', 'State.food gained undefined'],
  ["'red' | 'green'", "'red' | 'green' | 'gold'", 'State.food.kind gained "gold"'],
  ["'classic' | 'arcade'", "'classic'", 'State.mode lost "arcade"'],
  [" | 'load-failed'", '', 'GameErrorCode lost "load-failed"'],
  ['by: number', 'by: 1', 'Action.by changed from number to 1'],
  ["{ type: 'tick' }", "{ type: 'tick' } | { type: 'dash' }", 'Action gained { type: "dash"; }'],
  ['readonly number[]', 'readonly string[]', 'State.food.cells[0] changed from number to string'],
  ['readonly number[]', 'number[]', 'State.food.cells changed from readonly number[] to number[]'],
  ['[S, number]', '[S]', 'play() changed from [S, number] to [S]'],
  ['state?: NoInfer', 'state: NoInfer', 'play(state) became required'],
  [', state?: NoInfer<S>', '', 'play(state) was removed'],
  ['move: Move)', 'move: Move, by: 1)', 'Game.reduce(by) was added as required'],
  ['Move): State', 'Move): Move', 'Game.reduce() changed from State to Move'],
  ['play<S>', 'play<S, Event>', 'play<Event> was added with no default'],
  ['play<S>', 'play<S extends object>', 'play<S> changed from unknown to object'],
  ['Move = Action', 'Move', 'Game<Move> lost its default'],
  [
    /declare class (GameError.*); constructor.*\)/,
    'interface $1',
    'GameError is no longer a value',
  ],
];

const GROWTH = [
  [
    'onLoad?(error: Error',
    'onLoad?(error: 1[] & Error',
    'Handlers.onLoad(error) is now 1[] & Error',
  ],
  ["'maze'", "'maze' | 'duel'", 'Offer.modes[0] gained "duel"'],
  ["{ type: 'eat' }", "{ type: 'eat' } | { type: 'dash' }", 'SnakeEvent gained { type: "dash"; }'],
  ['export {}', 'export declare const pong: 1', 'game: export pong was added'],
  ['size?: number;', 'size?: number; daily?: boolean;', 'Props.daily was added'],
  ['score: number', 'score: number; stars?: 1', 'Props.onEnd(result).stars was added'],
  ['Move = Action', 'Move = Action, Event = never', 'Game<Event> was added'],
  ['NoInfer<S>)', 'NoInfer<S>, limit?: 1)', 'play(limit) was added'],
  ["'arcade'", "'arcade' | 'assault'", 'State.mode gained "assault"'],
  ["'light'", "'light' | 'inherit'", 'Props.theme gained "inherit"'],
  ["'load-failed'", "'load-failed' | 'callback-failed'", 'GameErrorCode gained "callback-failed"'],
  ['{ start: string }', '{ start: string } & { share: string }', 'en.share was added'],
];

const NO_CHANGE = [
  [/Food/g, 'Meal'],
  ['seed: 1', 'random: string'],
  [/Move/g, 'Step'],
  [
    '{ kind: Kind; cells: readonly number[] }',
    'extends Record<"kind", Kind> { cells: ReadonlyArray<number> }',
  ],
];

const folder = mkdtempSync(join(tmpdir(), 'gamelets-api-'));
afterAll(() => rmSync(folder, { recursive: true }));

let count = 0;
function write(text) {
  const path = join(folder, `${count++}.d.ts`);
  writeFileSync(path, text);
  return { game: path };
}

const released = write(RELEASED);
const builds = new Map(
  [...BREAKS, ...GROWTH, ...NO_CHANGE].map(([old, next]) => {
    expect(RELEASED).toMatch(old);
    return [`${old} ${next}`, write(RELEASED.replace(old, next))];
  }),
);
const program = programOf(released, ...builds.values());
const changesFor = (old, next) => compareExports(program, released, builds.get(`${old} ${next}`));

test.each(BREAKS)('%s → %s is a break: %s', (old, next, text) => {
  expect(changesFor(old, next)).toContainEqual({ isBreak: true, text });
});

test.each(GROWTH)('%s → %s is growth: %s', (old, next, text) => {
  const changes = changesFor(old, next);
  expect(changes).toContainEqual({ isBreak: false, text });
  expect(changes.filter(({ isBreak }) => isBreak)).toEqual([]);
});

test.each(NO_CHANGE)('%s → %s is private', (old, next) => {
  expect(changesFor(old, next)).toEqual([]);
});

test('a lost entry is a break, and a new one is growth', () => {
  expect(compareExports(program, released, { frame: released.game })).toEqual([
    { isBreak: true, text: 'Entry game was removed' },
    { isBreak: false, text: 'Entry frame was added' },
  ]);
});
