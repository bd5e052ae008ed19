import { NO_CELL, neighbour, type Direction } from '../../../grid';
import type { SnakeState } from '../state';

type Arena = Pick<SnakeState, 'rows' | 'columns' | 'edges'>;

/**
 * A closed tour of the board with the snake lying along it. Following it can never be fatal, and
 * always ends with a full board, so the tour is only ever changed into another such tour.
 *
 * The board is cut into 2×2 blocks, and each cell has two one-way exits: on round its own block, or
 * out to the next. Two cells share each pair of exits, so switching one switches its partner, and
 * that either splits a loop in two or joins two loops into one.
 *
 * An odd last row or column is covered by fixed detours from the blocks beside it. With both, no
 * tour can have every cell: the corner stands in for its diagonal neighbour when the food is there.
 */
export class Circuit {
  /** The exit in use. */
  readonly next: Int16Array;
  /** The other exit, or `NO_CELL`. */
  readonly spare: Int16Array;
  private readonly partner: Int16Array;
  private readonly corner: number = NO_CELL;
  private readonly cornerTwin: number = NO_CELL;

  constructor(arena: Arena) {
    const { rows, columns } = arena;
    const cells = rows * columns;
    this.next = new Int16Array(cells).fill(NO_CELL);
    this.spare = new Int16Array(cells).fill(NO_CELL);
    this.partner = new Int16Array(cells).fill(NO_CELL);
    for (let row = 0; row + 1 < rows; row += 2) {
      for (let column = 0; column + 1 < columns; column += 2) this.layBlock(arena, row, column);
    }
    if (cells % 2 === 1) [this.corner, this.cornerTwin] = [cells - 1, cells - columns - 2];
  }

  private layBlock(arena: Arena, row: number, column: number): void {
    const { rows, columns } = arena;
    const topLeft = row * columns + column;
    const ring = [topLeft, topLeft + 1, topLeft + columns + 1, topLeft + columns];
    const outward: Direction[] = ['up', 'right', 'down', 'left'];
    ring.forEach((cell, side) => {
      const onward = ring[(side + 1) % 4];
      const isEven = (side % 2 === 0 ? rows : columns) % 2 === 0;
      const wraps = arena.edges === 'wrap' && isEven;
      const outside = neighbour(arena, cell, outward[side], wraps);
      const across = neighbour(arena, onward, outward[side], wraps);
      if ((side === 1 && column + 3 === columns) || (side === 2 && row + 3 === rows)) {
        this.next[cell] = outside;
        this.next[outside] = across;
        this.next[across] = onward;
      } else {
        this.next[cell] = onward;
        this.spare[cell] = outside;
        this.partner[cell] = across;
      }
    });
  }

  /** The place on the tour that a cell takes. */
  placeOf(cell: number): number {
    return cell === this.corner ? this.cornerTwin : cell;
  }

  hasExit(from: number, to: number): boolean {
    const [place, onward] = [this.placeOf(from), this.placeOf(to)];
    return this.next[place] === onward || this.spare[place] === onward;
  }

  /** Lays the tour along the body, if that can be done. */
  fit(body: readonly number[]): boolean {
    const { next } = this;
    for (let part = body.length - 1; part > 0; part--) {
      if (!this.hasExit(body[part], body[part - 1])) return false;
    }
    const isFixed = new Uint8Array(next.length);
    for (let part = body.length - 1; part > 0; part--) {
      const place = this.placeOf(body[part]);
      if (isFixed[place]) return false;
      if (next[place] !== this.placeOf(body[part - 1])) this.switchExit(place);
      isFixed[place] = 1;
    }
    const head = this.placeOf(body[0]);
    if (isFixed[head]) return false;

    // Grows the head's loop by joining to it every loop that it touches.
    const isJoined = new Uint8Array(next.length);
    const joined: number[] = [];
    const addLoop = (start: number): void => {
      for (let cell = start; !isJoined[cell]; cell = next[cell]) {
        isJoined[cell] = 1;
        joined.push(cell);
      }
    };
    addLoop(head);
    for (const cell of joined) {
      const partner = this.partner[cell];
      if (partner === NO_CELL || isJoined[partner] || isFixed[cell]) continue;
      addLoop(partner);
      this.switchExit(cell);
    }
    return joined.length === next.length - (next.length % 2);
  }

  /**
   * Switches the head to its spare exit, which must be free. That cuts off a loop, so it is done
   * only if the loop can be joined on again somewhere that the body is not.
   */
  divert(head: number, isBody: (place: number) => boolean): boolean {
    const { next, partner } = this;
    this.switchExit(head);
    const isCutOff = new Uint8Array(next.length);
    const start = partner[head];
    for (let cell = start; !isCutOff[cell]; cell = next[cell]) isCutOff[cell] = 1;
    for (let cell = next[start]; cell !== start; cell = next[cell]) {
      const other = partner[cell];
      if (other === NO_CELL || isCutOff[other] || isBody(other)) continue;
      this.switchExit(cell);
      return true;
    }
    this.switchExit(head);
    return false;
  }

  private switchExit(cell: number): void {
    const { next, spare } = this;
    const partner = this.partner[cell];
    const [used, unused] = [next[cell], spare[cell]];
    next[cell] = spare[partner] = unused;
    spare[cell] = next[partner] = used;
  }
}
