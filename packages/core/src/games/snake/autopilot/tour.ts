import { NO_CELL } from '../../../grid';
import type { Circuit } from './circuit';

/** For each place, the steps until the body has left it. */
function stepsUntilFree(circuit: Circuit, body: readonly number[]): Int16Array {
  const steps = new Int16Array(circuit.next.length);
  for (let part = 0; part < body.length; part++) {
    steps[circuit.placeOf(body[part])] = body.length - part;
  }
  return steps;
}

/** The shortest way to the food by the circuit's exits, last place first. Empty if there is none. */
export function planWay(circuit: Circuit, body: readonly number[], food: number): number[] {
  const { next, spare } = circuit;
  const busyFor = stepsUntilFree(circuit, body);
  const [head, goal] = [circuit.placeOf(body[0]), circuit.placeOf(food)];
  const cameFrom = new Int16Array(next.length).fill(NO_CELL);
  cameFrom[head] = circuit.placeOf(body[1]);

  let layer = [head];
  for (let steps = 1; layer.length > 0 && cameFrom[goal] === NO_CELL; steps++) {
    const reached: number[] = [];
    for (const place of layer) {
      // Straight on first, for long lines and few turns.
      const isSpareStraight = spare[place] - place === place - cameFrom[place];
      for (let exit = 0; exit < 2; exit++) {
        const onward = (exit === 0) === isSpareStraight ? spare[place] : next[place];
        if (onward === NO_CELL || cameFrom[onward] !== NO_CELL || busyFor[onward] > steps) continue;
        cameFrom[onward] = place;
        reached.push(onward);
      }
    }
    layer = reached;
  }

  const way: number[] = [];
  if (cameFrom[goal] === NO_CELL) return way;
  for (let place = goal; place !== head; place = cameFrom[place]) way.push(place);
  return way;
}

/** Takes the way's next step if the tour can be bent to it, and otherwise drops the way. */
export function steerAlong(circuit: Circuit, body: readonly number[], way: number[]): void {
  const head = circuit.placeOf(body[0]);
  const wanted = way.pop();
  if (wanted === undefined || wanted === circuit.next[head]) return;
  const busyFor = stepsUntilFree(circuit, body);
  if (!circuit.divert(head, (place) => busyFor[place] > 0)) way.length = 0;
}
