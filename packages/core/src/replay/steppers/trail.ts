import type { Outcome } from '../../game';
import type { Size } from '../../grid';
import type { Reducer, Stepper } from './stepper';

/** A body of cells, head first, that follows its head and changes length only as dice are rolled. */
export interface TrailState extends Size {
  readonly body: readonly number[];
  readonly outcome: Outcome;
  readonly internal: { readonly random: unknown };
}

/** A shorter body is quick to copy. */
const MIN_KEPT_LENGTH = 64;
const SHOWN_LENGTH = 3;

/**
 * Keeps a long body in a ring buffer, and shows the reducer its first cells. A step that bites the
 * rest, rolls the dice or ends the game depends on the whole body, and is played again with it.
 */
export function trailStepper(
  reduce: Reducer<TrailState, unknown>,
  first: TrailState,
): Stepper<TrailState, unknown> {
  const ring = new Int16Array(first.rows * first.columns);
  const isBody = new Uint8Array(ring.length);
  let headAt = 0;
  /** 0 while `shown` is the whole state. */
  let keptLength = 0;
  let shown = first;

  const cellOf = (part: number): number => ring[(headAt + part) % ring.length];

  function keep(state: TrailState): void {
    const { body } = state;
    keptLength = body.length < MIN_KEPT_LENGTH ? 0 : body.length;
    shown = keptLength ? { ...state, body: body.slice(0, SHOWN_LENGTH) } : state;
    if (!keptLength) return;
    headAt = 0;
    ring.set(body);
    isBody.fill(0);
    for (const cell of body) isBody[cell] = 1;
  }

  function state(): TrailState {
    if (!keptLength) return shown;
    const body = new Array<number>(keptLength);
    for (let part = 0; part < keptLength; part++) body[part] = cellOf(part);
    return { ...shown, body };
  }

  /** Moves the kept body as the shown one moved, unless the step needs the whole. */
  function follow(next: TrailState): boolean {
    if (next.outcome !== 'playing' || next.internal.random !== shown.internal.random) return false;
    const head = next.body[0];
    const tail = cellOf(keptLength - 1);
    if (head === shown.body[0]) return true;
    if (isBody[head] && head !== tail) return false;
    isBody[tail] = 0;
    isBody[head] = 1;
    headAt = (headAt + ring.length - 1) % ring.length;
    ring[headAt] = head;
    return true;
  }

  return {
    apply(action) {
      const next = reduce(shown, action);
      if (next === shown) return false;
      if (!keptLength) keep(next);
      else if (follow(next)) shown = next;
      else keep(reduce(state(), action));
      return true;
    },
    glimpse: () => shown,
    state,
  };
}
