import { Areas } from './areas';
import type { Course } from './course';
import type { Deadlocks } from './deadlocks';
import { IntList } from './int-list';
import { Matching } from './matching';
import { WALL } from './maze';
import type { Move } from './move-queue';
import { PiCorrals } from './pi-corrals';
import { Position } from './position';
import { NONE, PositionTable } from './position-table';
import type { Leg } from './route';

/** The positions that one search has reached, each with the move that led to it. */
export class Tree {
  /** The position last entered, and what is known of it. */
  readonly position: Position;
  readonly areas: Areas;
  readonly corrals: PiCorrals;
  readonly matching: Matching;
  pushesLeft = 0;
  /** Set once the tree reaches the win, or meets one that grows the other way. */
  solution?: Leg[];
  private readonly table: PositionTable;
  private readonly links: IntList;

  constructor(
    readonly course: Course,
    private readonly forest: Tree[],
    readonly deadlocks?: Deadlocks,
  ) {
    this.position = new Position(course.maze);
    this.areas = new Areas(course.maze);
    this.corrals = new PiCorrals(course, this.position, this.areas);
    this.matching = new Matching(course);
    this.table = new PositionTable(course.maze);
    this.links = new IntList(course.maze.budget);
    forest.push(this);
  }

  /** Makes a move, or with no node sets out a root. `NONE` if the position is old or lost. */
  enter(move: Move): number {
    const { position, table, links } = this;
    if (!this.isNew(move)) return NONE;
    const isLost = this.isLost(move);
    // A level that starts solved is won by coming back, so its root must not count as seen.
    const isFalseWin = move.node === NONE && this.pushesLeft === 0;
    const node = table.add(position, isFalseWin ? WALL : position.anchor, links.length);
    links.push(move.node);
    links.push((move.from << 16) | move.to);
    if (isLost) return NONE;
    if (!isFalseWin) this.solution = this.findSolution(node);
    return node;
  }

  /** Whether a move leads to a position that is neither old nor lost. */
  isPromising(move: Move): boolean {
    return this.isNew(move) && !this.isLost(move);
  }

  /** Goes back to a node, and returns it. */
  revisit(node: number, player: number): number {
    this.table.load(node, this.position);
    this.position.settle(player);
    this.study();
    return node;
  }

  /** The pushes between the root and a node, in the order of play. */
  legsOf(node: number): Leg[] {
    const { table, links } = this;
    const legs: Leg[] = [];
    for (let parent; (parent = links.get(table.noteOf(node))) !== NONE; node = parent) {
      const cells = links.get(table.noteOf(node) + 1);
      const [from, to] = [cells >>> 16, cells & 0xffff];
      legs.push(
        this.course.isPulling
          ? { from: to, to: from, player: table.playerOf(parent) }
          : { from, to, player: table.playerOf(node) },
      );
    }
    return this.course.isPulling ? legs : legs.reverse();
  }

  private isNew({ node, from, to, player }: Move): boolean {
    const { position, table } = this;
    const { maze, isPulling } = this.course;
    if (node === NONE) position.place(isPulling ? maze.goals : maze.boxes);
    else {
      table.load(node, position);
      position.move(from, to);
    }
    position.settle(player);
    return table.find(position, position.anchor) === NONE;
  }

  private study(): void {
    this.pushesLeft = this.matching.measure(this.position);
    if (this.pushesLeft === Infinity) return;
    this.areas.survey(this.position);
    this.corrals.choose();
  }

  private isLost({ to }: Move): boolean {
    const { position, areas, corrals } = this;
    this.study();
    if (this.pushesLeft === Infinity || corrals.boxCount === 0) return true;
    return this.deadlocks?.isLost(position, areas, to) ?? false;
  }

  private findSolution(node: number): Leg[] | undefined {
    const { position } = this;
    const { isPulling, maze } = this.course;
    if (this.pushesLeft === 0 && (!isPulling || position.canReach(maze.player))) {
      return this.legsOf(node);
    }
    for (const other of this.forest) {
      if (other.course.isPulling === isPulling) continue;
      const twin = other.table.find(position, position.anchor);
      if (twin === NONE) continue;
      const halves = [this.legsOf(node), other.legsOf(twin)];
      return (isPulling ? halves.reverse() : halves).flat();
    }
    return undefined;
  }
}
