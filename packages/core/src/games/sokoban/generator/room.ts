import { roll, type Dice } from '../../../random';

/** A level without boxes or player, as cells of a `STRIDE`-wide sheet. All but `floor` is wall. */
export interface Room {
  readonly floor: readonly number[];
  readonly goals: readonly number[];
}

/** So that any set of floor cells is one 32-bit number. */
export const MAX_FLOOR = 32;
const MAX_COLUMNS = 8;
const MAX_ROWS = 7;
export const STRIDE = MAX_COLUMNS + 2;
const SHEET_CELLS = STRIDE * (MAX_ROWS + 2);
/** Up, down, left, right: `side ^ 1` is the opposite side. */
export const OFFSETS = [-STRIDE, STRIDE, -1, 1];
const AROUND = [...OFFSETS, -STRIDE - 1, -STRIDE + 1, STRIDE - 1, STRIDE + 1];

export function pick<Item>(dice: Dice, items: readonly Item[]): Item {
  return items[roll(dice, items.length)];
}

function isOnSheet(cell: number): boolean {
  const column = cell % STRIDE;
  return column > 0 && column <= MAX_COLUMNS && cell > STRIDE && cell < SHEET_CELLS - STRIDE;
}

function countExits(floor: ReadonlySet<number>, cell: number): number {
  return OFFSETS.filter((offset) => floor.has(cell + offset)).length;
}

/** Only the walls that touch floor are drawn. */
function findWalls(floor: ReadonlySet<number>): Set<number> {
  const walls = new Set<number>();
  for (const cell of floor) {
    for (const offset of AROUND) if (!floor.has(cell + offset)) walls.add(cell + offset);
  }
  return walls;
}

/** In one piece, with no dead end but a goal's, and room to push a box onto every goal. */
function isSound(room: Room): boolean {
  const floor = new Set(room.floor);
  const joined = new Set([room.floor[0]]);
  for (const cell of joined) {
    for (const offset of OFFSETS) if (floor.has(cell + offset)) joined.add(cell + offset);
  }
  const hasRunUp = (goal: number): boolean =>
    OFFSETS.some((offset) => floor.has(goal + offset) && floor.has(goal + 2 * offset));
  return (
    joined.size === room.floor.length &&
    new Set(room.goals).size === room.goals.length &&
    room.goals.every((goal) => floor.has(goal) && hasRunUp(goal)) &&
    room.floor.every((cell) => countExits(floor, cell) > 1 || room.goals.includes(cell))
  );
}

/** Counts what spoils the look: lumps of wall, corridors, pinched corners and scattered goals. */
export function countFlaws(room: Room): number {
  const floor = new Set(room.floor);
  const walls = findWalls(floor);
  let flaws = 0;
  for (const cell of walls) {
    if ([1, STRIDE, STRIDE + 1].every((offset) => walls.has(cell + offset))) flaws += 2;
    for (const across of [-1, 1]) {
      const isPinched = floor.has(cell + across) && floor.has(cell + STRIDE);
      if (isPinched && walls.has(cell + STRIDE + across)) flaws += 1;
    }
  }
  const isCorridor = (cell: number): boolean =>
    floor.has(cell) &&
    ![-1, 1].some((x) =>
      [-STRIDE, STRIDE].some((y) => [x, y, x + y].every((offset) => floor.has(cell + offset))),
    );
  for (const cell of floor) {
    if (isCorridor(cell) && OFFSETS.filter((offset) => isCorridor(cell + offset)).length > 1)
      flaws++;
  }
  const isAlone = (goal: number): boolean =>
    !AROUND.some((offset) => room.goals.includes(goal + offset));
  return flaws + room.goals.filter(isAlone).length;
}

/** Lays small rectangles over and beside each other until there is about enough floor. */
function layFloor(dice: Dice, cells: number): number[] {
  const MAX_TRIES = 40;
  let floor = [4 * STRIDE + 4];
  for (let tries = 0; tries < MAX_TRIES && floor.length < cells - 1; tries++) {
    const columns = 2 + roll(dice, 2);
    const rows = 2 + roll(dice, 2);
    const anchor = pick(dice, floor) + pick(dice, OFFSETS);
    const corner = anchor - roll(dice, columns) - STRIDE * roll(dice, rows);
    const patch = Array.from(
      { length: columns * rows },
      (_, index) => corner + (index % columns) + STRIDE * Math.floor(index / columns),
    );
    const added = patch.filter((cell) => !floor.includes(cell));
    const fits = patch.every(isOnSheet) && floor.length + added.length <= cells;
    // Patches that mostly overlap would only make one big hall.
    if (fits && 3 * added.length >= 2 * patch.length) floor = [...floor, ...added];
  }
  return floor;
}

export function createRoom(dice: Dice, cells: number, goalCount: number): Room {
  for (;;) {
    const floor = layFloor(dice, cells);
    const room = { floor, goals: Array.from({ length: goalCount }, () => pick(dice, floor)) };
    if (isSound(room)) return room;
  }
}

function changeOnce(dice: Dice, { floor, goals }: Room): Room {
  const kind = roll(dice, 3);
  if (kind === 0) {
    const walled = pick(dice, floor);
    return { floor: floor.filter((cell) => cell !== walled), goals };
  }
  if (kind === 1) {
    const dug = pick(dice, floor) + pick(dice, OFFSETS);
    return { floor: isOnSheet(dug) && !floor.includes(dug) ? [...floor, dug] : floor, goals };
  }
  const moved = pick(dice, goals);
  const place = roll(dice, 3) ? pick(dice, goals) + pick(dice, AROUND) : pick(dice, floor);
  return { floor, goals: goals.map((goal) => (goal === moved ? place : goal)) };
}

/** A sound room a few walls or goals away from `room`; or `room`, if none turns up. */
export function varyRoom(dice: Dice, room: Room, maxCells: number): Room {
  const MAX_TRIES = 100;
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    let varied = room;
    for (let changes = 1 + roll(dice, 3); changes > 0; changes--) varied = changeOnce(dice, varied);
    const isNew =
      varied.floor !== room.floor || varied.goals.some((goal) => !room.goals.includes(goal));
    if (isNew && varied.floor.length <= maxCells && isSound(varied)) return varied;
  }
  return room;
}

/** The room as level text, with a margin still around it. */
export function drawRoom(room: Room, boxes: readonly number[], player: number): string {
  const walls = findWalls(new Set(room.floor));
  let text = '';
  for (let cell = 0; cell < SHEET_CELLS; cell++) {
    const symbols = walls.has(cell)
      ? '#'
      : cell === player
        ? '@+'
        : boxes.includes(cell)
          ? '$*'
          : ' .';
    text += symbols[Number(room.goals.includes(cell))];
    if (cell % STRIDE === STRIDE - 1) text += '\n';
  }
  return text;
}
