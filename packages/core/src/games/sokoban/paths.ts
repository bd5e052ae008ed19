import { DIRECTIONS, NO_CELL } from '../../grid';
import type { SokobanAction, SokobanState } from './rules';

/** Where the player may stand. Sides are indices into `DIRECTIONS`, so `side ^ 1` is the opposite. */
interface Floor {
  readonly isFree: Uint8Array;
  readonly offsets: readonly number[];
}

const SIDES = 4;
/** Steps to get behind a box: round its corner, and a guess at any longer way. */
const CORNER_STEPS = 2;
const DETOUR_STEPS = 6;

function readFloor({ squares, boxes, columns }: SokobanState): Floor {
  const isFree = new Uint8Array(squares.length);
  for (let cell = 0; cell < squares.length; cell++) {
    if (squares[cell] === 'floor' || squares[cell] === 'goal') isFree[cell] = 1;
  }
  for (const box of boxes) isFree[box] = 0;
  return { isFree, offsets: [-columns, columns, -1, 1] };
}

function step(side: number): SokobanAction {
  return { type: 'move', direction: DIRECTIONS[side] };
}

/** Breadth-first walks, each costing only the cells that it visits. */
function createWalker({
  isFree,
  offsets,
}: Floor): (from: number, to: number, box?: number) => SokobanAction[] | undefined {
  const visitedIn = new Int32Array(isFree.length);
  const enteredBy = new Uint8Array(isFree.length);
  let walk = 0;
  return (from, to, box = NO_CELL) => {
    if (!isFree[to]) return undefined;
    visitedIn[from] = ++walk;
    const queue = [from];
    for (let head = 0; head < queue.length && visitedIn[to] !== walk; head++) {
      for (let side = 0; side < SIDES; side++) {
        const next = queue[head] + offsets[side];
        if (!isFree[next] || next === box || visitedIn[next] === walk) continue;
        visitedIn[next] = walk;
        enteredBy[next] = side;
        queue.push(next);
      }
    }
    if (visitedIn[to] !== walk) return undefined;
    const actions: SokobanAction[] = [];
    for (let cell = to; cell !== from; cell -= offsets[enteredBy[cell]]) {
      actions.push(step(enteredBy[cell]));
    }
    return actions.reverse();
  };
}

/**
 * Tells in constant time whether the player can get from one side of a box to another: he can if
 * both steps onto the box's cell lie in one biconnected block (Hopcroft and Tarjan).
 */
function createSideTest(
  { isFree, offsets }: Floor,
  root: number,
): (box: number, from: number, to: number) => boolean {
  const depth = new Int32Array(isFree.length);
  const low = new Int32Array(isFree.length);
  const parent = new Int32Array(isFree.length);
  const sidesTried = new Uint8Array(isFree.length);
  const preorder: number[] = [];
  depth[root] = low[root] = 1;
  for (let cell = root; cell !== root || sidesTried[root] < SIDES;) {
    if (sidesTried[cell] === SIDES) {
      low[parent[cell]] = Math.min(low[parent[cell]], low[cell]);
      cell = parent[cell];
      continue;
    }
    const next = cell + offsets[sidesTried[cell]++];
    if (depth[next]) {
      low[cell] = Math.min(low[cell], depth[next]);
    } else if (isFree[next]) {
      depth[next] = low[next] = depth[cell] + 1;
      parent[next] = cell;
      preorder.push(next);
      cell = next;
    }
  }
  const block = new Int32Array(isFree.length);
  for (const cell of preorder) {
    block[cell] = low[cell] >= depth[parent[cell]] ? cell : block[parent[cell]];
  }
  const blockOf = (a: number, b: number): number => block[depth[a] > depth[b] ? a : b];
  return (box, from, to) => blockOf(box, from) === blockOf(box, to);
}

/**
 * The sides to push towards, in order. A breadth-first search over `cell * SIDES + side of the next
 * push`, which among equal pushes keeps the way with the least walking.
 */
function planPushes(
  floor: Floor,
  box: number,
  target: number,
  firstWalks: readonly (number | undefined)[],
): number[] | undefined {
  const { isFree, offsets } = floor;
  const canGoRound = createSideTest(floor, box);
  const pushes = new Int32Array(isFree.length * SIDES);
  const steps = new Int32Array(pushes.length);
  const previous = new Int32Array(pushes.length);
  const queue: number[] = [];
  const reach = (node: number, from: number, walked: number): void => {
    const count = from === NO_CELL ? 1 : pushes[from] + 1;
    if (!pushes[node]) queue.push(node);
    else if (pushes[node] < count || steps[node] <= walked) return;
    pushes[node] = count;
    steps[node] = walked;
    previous[node] = from;
  };
  firstWalks.forEach((walked, side) => {
    if (walked !== undefined && isFree[box + offsets[side]]) {
      reach(box * SIDES + side, NO_CELL, walked);
    }
  });

  let best = NO_CELL;
  for (const node of queue) {
    if (best !== NO_CELL && pushes[node] > pushes[best]) break;
    const lastSide = node % SIDES;
    const player = (node - lastSide) / SIDES;
    const cell = player + offsets[lastSide];
    if (cell === target && (best === NO_CELL || steps[node] < steps[best])) best = node;
    for (let side = 0; side < SIDES; side++) {
      const behind = cell - offsets[side];
      if (!isFree[behind] || !isFree[cell + offsets[side]]) continue;
      if (!canGoRound(cell, player, behind)) continue;
      const isCorner = side !== (lastSide ^ 1) && isFree[player - offsets[side]];
      const walked = side === lastSide ? 0 : isCorner ? CORNER_STEPS : DETOUR_STEPS;
      reach(cell * SIDES + side, node, steps[node] + walked);
    }
  }
  if (best === NO_CELL) return undefined;
  const sides: number[] = [];
  for (let node = best; node !== NO_CELL; node = previous[node]) sides.push(node % SIDES);
  return sides.reverse();
}

/** The shortest walk to `cell` that pushes nothing, or undefined if there is none. */
export function walkTo(state: SokobanState, cell: number): SokobanAction[] | undefined {
  return createWalker(readFloor(state))(state.player, cell);
}

/** Moves that bring one box to `target` in the fewest pushes, leaving the others where they are. */
export function pushTo(
  state: SokobanState,
  box: number,
  target: number,
): SokobanAction[] | undefined {
  if (!state.boxes.includes(box)) return undefined;
  if (box === target) return [];
  const floor = readFloor(state);
  const { isFree, offsets } = floor;
  isFree[box] = 1;
  const walk = createWalker(floor);
  const firstWalks = offsets.map((offset) => walk(state.player, box - offset, box)?.length);
  if (!isFree[target] || firstWalks.every((walked) => walked === undefined)) return undefined;

  let { player } = state;
  let cell = box;
  return planPushes(floor, box, target, firstWalks)?.flatMap((side) => {
    const approach = walk(player, cell - offsets[side], cell)!;
    player = cell;
    cell += offsets[side];
    return [...approach, step(side)];
  });
}
