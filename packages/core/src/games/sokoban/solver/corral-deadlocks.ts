import { Areas } from './areas';
import type { Course } from './course';
import { Freeze } from './freeze';
import { WALL } from './maze';
import { PiCorrals } from './pi-corrals';
import { Position } from './position';
import { NONE, PositionTable } from './position-table';

const [UNKNOWN, OPEN, DEAD, VISITING] = [0, 1, 2, 3];
const MAX_TRIAL_STEPS = 30_000;

/**
 * Corral deadlocks. The boxes around an area that the player can't reach are played on their own,
 * and each is taken off once it fences nothing in. Fewer boxes only make a level easier, so if
 * these can be neither cleared nor put on goals, the whole position is lost. Verdicts are kept.
 */
export class CorralDeadlocks {
  private readonly verdicts: PositionTable;
  private readonly trial: Position;
  private readonly areas: Areas;
  private readonly corrals: PiCorrals;
  private readonly freeze: Freeze;
  private readonly visited: number[] = [];
  private readonly kept: number[] = [];
  private readonly isKept: Int32Array;

  constructor(private readonly course: Course) {
    this.verdicts = new PositionTable(course.maze);
    this.trial = new Position(course.maze);
    this.areas = new Areas(course.maze);
    this.corrals = new PiCorrals(course, this.trial, this.areas);
    this.freeze = new Freeze(course);
    this.isKept = course.maze.budget.ints(course.maze.size);
    this.isKept[WALL] = 1;
  }

  /** Tries each area that touches the box just moved, or a box next to it. */
  isDeadlock(position: Position, areas: Areas, box: number): boolean {
    const { next } = this.course.maze;
    let last = 0;
    for (let link = box * 4; link < box * 4 + 4; link++) {
      const area = this.areaAt(position, areas, next[link]);
      if (!area || area === last) continue;
      last = area;
      this.keepFence(position, areas.cells, areas.ends[area - 1], areas.ends[area]);
      this.trial.place(this.kept);
      this.trial.settle(position.anchor);
      if (this.isSealed()) return true;
    }
    return false;
  }

  private areaAt({ blocked, maze }: Position, { labels }: Areas, cell: number): number {
    let area = labels[cell];
    for (let link = cell * 4; blocked[cell] && link < cell * 4 + 4; link++) {
      area ||= labels[maze.next[link]];
    }
    return area;
  }

  /** Lists the boxes that touch the given cells, and those that touch these boxes. */
  private keepFence({ blocked }: Position, cells: Int32Array, start: number, end: number): void {
    const { kept, isKept } = this;
    kept.length = 0;
    for (let index = start; index < end; index++) this.keepAround(blocked, cells[index]);
    for (let index = 0, count = kept.length; index < count; index++) {
      this.keepAround(blocked, kept[index]);
    }
    for (const box of kept) isKept[box] = 0;
    this.course.maze.budget.steps += end - start + kept.length * 4;
  }

  private keepAround(blocked: Int32Array, cell: number): void {
    const { next } = this.course.maze;
    for (let link = cell * 4; link < cell * 4 + 4; link++) {
      if (!blocked[next[link]] || this.isKept[next[link]]) continue;
      this.isKept[next[link]] = 1;
      this.kept.push(next[link]);
    }
  }

  private trialNode(): number {
    const { verdicts, trial } = this;
    const node = verdicts.find(trial, trial.anchor);
    return node === NONE ? verdicts.add(trial, trial.anchor, UNKNOWN) : node;
  }

  private isSealed(): boolean {
    const { verdicts, visited } = this;
    const root = this.trialNode();
    if (verdicts.noteOf(root) !== UNKNOWN) return verdicts.noteOf(root) === DEAD;
    const isSealed = !this.canOpen(root);
    while (visited.length > 0) verdicts.setNote(visited.pop()!, isSealed ? DEAD : UNKNOWN);
    if (!isSealed) verdicts.setNote(root, OPEN);
    return isSealed;
  }

  /** Depth first. A search that runs out of steps counts as having opened the corral. */
  private canOpen(root: number): boolean {
    const { verdicts, visited, trial, areas, corrals } = this;
    const { next, budget } = this.course.maze;
    const lastStep = budget.steps + MAX_TRIAL_STEPS;
    const pending = [root];
    visited.push(root);
    verdicts.setNote(root, VISITING);
    while (pending.length > 0) {
      const node = pending.pop()!;
      verdicts.load(node, trial);
      trial.settle(verdicts.playerOf(node));
      if (trial.countOn(this.course.isTarget) === trial.boxCount) return true;
      areas.survey(trial);
      corrals.choose();
      for (const push of corrals.shifts()) {
        verdicts.load(node, trial);
        trial.move(push >> 2, next[push]);
        if (this.freeze.isDeadlock(trial.blocked, next[push])) continue;
        if (budget.steps > lastStep || !this.trimToFence(push >> 2)) return true;
        const child = this.trialNode();
        if (verdicts.noteOf(child) === OPEN) return true;
        if (verdicts.noteOf(child) !== UNKNOWN) continue;
        verdicts.setNote(child, VISITING);
        visited.push(child);
        pending.push(child);
      }
    }
    return false;
  }

  /** Takes off the boxes that fence nothing in. False if that is all of them. */
  private trimToFence(player: number): boolean {
    const { trial, areas, kept } = this;
    trial.settle(player);
    areas.survey(trial);
    if (areas.count === 0) return false;
    this.keepFence(trial, areas.cells, 0, areas.ends[areas.count]);
    if (kept.length < trial.boxCount) {
      trial.place(kept);
      trial.settle(player);
    }
    return true;
  }
}
