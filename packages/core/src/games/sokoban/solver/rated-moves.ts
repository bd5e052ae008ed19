import { roll, seedDice } from '../../../random';
import { AREA_RANGE } from './feature-space';
import type { Hotspots } from './hotspots';
import type { Plan } from './plan';
import type { Strategy } from './strategies';
import type { Tree } from './tree';

/** Each advisor is a bit, set on the moves that it likes. */
export const ADVISORS = { packs: 1, connects: 2, unblocks: 4, explores: 8, rescues: 16, nears: 32 };
/** The bit of an advisor that likes every move. */
export const ANY = 64;

/** Every score is below this. */
export const SCORE_RANGE = 1 << 22;

const CAPACITY = 4096;
/** Past these, only moves that pack a box are listed. */
const MAX_IDLE_MOVES = 3000;
const MAX_IDLE_STOPS = 400;

function clamp(value: number, range: number): number {
  return value < 0 ? 0 : value < range ? value : range - 1;
}

/** The macro moves of a tree's position, each rated by the features of where it leads. */
export class RatedMoves {
  count = 0;
  readonly from: Int32Array;
  readonly to: Int32Array;
  readonly player: Int32Array;
  readonly scores: Int32Array;
  readonly ties: Int32Array;
  readonly advisors: Int32Array;
  /** Whether some move listed packs a box. */
  canPack = false;
  private progress = 0;
  private strays = 0;
  private clashes = 0;
  private readonly dice = seedDice('');

  constructor(
    private readonly tree: Tree,
    private readonly plan: Plan,
    private readonly hotspots: Hotspots,
    private readonly strategy: Strategy,
  ) {
    const column = (): Int32Array => tree.course.maze.budget.ints(CAPACITY);
    this.from = column();
    this.to = column();
    this.player = column();
    this.scores = column();
    this.ties = column();
    this.advisors = column();
  }

  /** Starts an empty list for the tree's position, and returns that position's score. */
  begin(): number {
    const { plan, tree } = this;
    plan.read(tree.position);
    this.progress = plan.progress;
    this.strays = plan.strays;
    this.clashes = this.hotspots.countAll(tree.position);
    this.count = 0;
    this.canPack = false;
    return this.score(tree.areas.count);
  }

  /** Lists the moves of one box. */
  add(box: number): void {
    const { plan, hotspots } = this;
    const { position, areas, matching, course, pushesLeft } = this.tree;
    const { hauls, isPulling, isLive, maze } = course;
    if (!position.isMovable(box, isPulling)) return;
    hauls.lift(position, box, isPulling, isLive);
    const otherAreas = areas.count - areas.countAround(box) - 1;
    const otherClashes = this.clashes - hotspots.countAt(position, box, box);
    const otherPushes = pushesLeft - matching.valueAt(box);
    for (let stop = 1; stop < hauls.count && this.count < CAPACITY; stop++) {
      const to = hauls.stops[stop] >> 2;
      plan.rate(box, to);
      const packs = plan.progress > this.progress;
      if (!packs && (stop > MAX_IDLE_STOPS || this.count > MAX_IDLE_MOVES)) continue;
      if (this.freezes(box, to)) continue;
      const player = hauls.playerAt(stop);
      const areaCount = otherAreas + hauls.sides.piecesAround(to);
      const clashes = otherClashes + hotspots.countAt(position, to, box);
      const room = hauls.sides.roomBeside(to, player);
      const pushes = otherPushes + matching.valueAt(to);
      const index = this.count++;
      this.from[index] = box;
      this.to[index] = to;
      this.player[index] = player;
      this.scores[index] = this.score(areaCount);
      this.ties[index] = (clamp(clashes, 256) << 22) | this.breakTie(room, pushes);
      this.advisors[index] = ANY | this.advise(areaCount, clashes, room, pushes);
      this.canPack ||= packs;
    }
    maze.budget.steps += hauls.count * 12;
  }

  /** The index of the best move that an advisor likes, or -1. */
  best(advisor: number): number {
    const { scores, ties, advisors } = this;
    let best = -1;
    for (let index = 0; index < this.count; index++) {
      if (!(advisors[index] & advisor)) continue;
      if (best < 0 || (scores[index] - scores[best] || ties[index] - ties[best]) < 0) best = index;
    }
    this.tree.course.maze.budget.steps += this.count >> 3;
    return best;
  }

  /** Hides a move from `best`. */
  drop(index: number): void {
    this.advisors[index] = 0;
  }

  /** Lower is better: most boxes packed and fewest out of plan, then fewest areas cut off. */
  private score(areaCount: number): number {
    const unpacked = 2047 - clamp(this.plan.progress, 2048);
    const strays = clamp(this.plan.strays, 32);
    const merit = this.strategy.isCautious ? strays * 2048 + unpacked : unpacked * 32 + strays;
    return merit * AREA_RANGE + clamp(areaCount, AREA_RANGE);
  }

  /** Lower is better, in 22 bits. */
  private breakTie(room: number, pushes: number): number {
    const { tieBreak } = this.strategy;
    if (tieBreak === 'chance') return roll(this.dice, 1 << 22);
    const cramp = 1023 - clamp(room, 1024);
    const distance = clamp(pushes, 4096);
    return tieBreak === 'distance' ? (distance << 10) | cramp : (cramp << 12) | distance;
  }

  private advise(areaCount: number, clashes: number, room: number, pushes: number): number {
    const { plan } = this;
    const { areas, position, pushesLeft } = this.tree;
    const isTidy = areaCount <= areas.count;
    const isNearer = this.strategy.tieBreak === 'distance' && pushes < pushesLeft;
    if (plan.progress < this.progress) return 0;
    return (
      (plan.progress > this.progress ? ADVISORS.packs : 0) |
      (areaCount < areas.count ? ADVISORS.connects : 0) |
      (clashes < this.clashes && isTidy ? ADVISORS.unblocks : 0) |
      (room > position.regionSize ? ADVISORS.explores : 0) |
      (plan.strays < this.strays ? ADVISORS.rescues : 0) |
      (isNearer && isTidy ? ADVISORS.nears : 0)
    );
  }

  private freezes(from: number, to: number): boolean {
    const { deadlocks, position } = this.tree;
    if (!deadlocks) return false;
    const { blocked } = position;
    blocked[from] = 0;
    blocked[to] = 1;
    const freezes = deadlocks.freeze.isDeadlock(blocked, to);
    blocked[to] = 0;
    blocked[from] = 1;
    return freezes;
  }
}
