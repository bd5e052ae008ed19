import { quote } from '../../../checks';
import { GameError } from '../../../errors';
import type { Direction } from '../../../grid';
import { sokoban, type SokobanAction, type SokobanState } from '../rules';
import { expandRuns } from '../run-length';

export const MAX_MOVES = 1_000_000;
/** Room for the longest list with a space or a line break after every move. */
const MAX_CHARACTERS = 3 * MAX_MOVES;
const DIRECTION_OF: Readonly<Record<string, Direction>> = {
  l: 'left',
  u: 'up',
  r: 'right',
  d: 'down',
};

/** One character a move, up to the `*` that marks the present position. Undefined if too long. */
export function expandLurd(text: string): string | undefined {
  // Lists wrap anywhere, even inside a count, so spaces go before counts are read.
  return expandRuns(text.split('*', 1)[0].replace(/\s+/g, ''), MAX_MOVES);
}

function refuse(cause: string): never {
  throw new GameError('invalid-action', cause);
}

function refuseSize(): never {
  throw new GameError('too-large', 'A move list is at most 1,000,000 moves');
}

/** Reads moves written as `l u r d`, in either case, run-length encoded or not. Throws `GameError`. */
export function parseLurd(text: string): SokobanAction[] {
  if (typeof text !== 'string') refuse(`A move list must be text, not ${quote(text)}`);
  if (text.length > MAX_CHARACTERS) refuseSize();
  const stranger = /[^lurd\d\s()*]/iu.exec(text);
  if (stranger) {
    const where = `${quote(stranger[0])} at character ${stranger.index + 1}`;
    if ('[]'.includes(stranger[0]))
      refuse(`${where} belongs to reverse play, which is another game`);
    if ('{}'.includes(stranger[0])) refuse(`${where} changes player, but a level has only one`);
    refuse(`${where} is not a move: use l, u, r and d`);
  }
  return Array.from((expandLurd(text) ?? refuseSize()).toLowerCase(), (letter, index) => ({
    type: 'move',
    direction:
      DIRECTION_OF[letter] ??
      refuse(`A ${/\d/.test(letter) ? 'count' : 'bracket'} is out of place after move ${index}`),
  }));
}

/** Writes moves as LURD, with capitals for pushes. Moves without effect are left out. */
export function toLurd(firstState: SokobanState, actions: readonly SokobanAction[]): string {
  let state = firstState;
  let text = '';
  for (const action of actions) {
    const next = sokoban.reduce(state, action);
    const [letter] = action.direction;
    if (next !== state) text += next.pushes > state.pushes ? letter.toUpperCase() : letter;
    state = next;
  }
  return text;
}
