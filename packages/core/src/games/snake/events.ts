import { neighbour } from '../../grid';
import { foodAt } from './food';
import type { SnakeAction, SnakeEvent, SnakeState } from './state';

export function events(before: SnakeState, _: SnakeAction, after: SnakeState): SnakeEvent[] {
  const cell = after.body[0];
  if (cell === before.body[0]) {
    if (after.outcome === before.outcome) return [];
    const ahead = neighbour(after, cell, after.direction, after.edges === 'wrap');
    return [{ type: 'crash', into: after.body.includes(ahead) ? 'self' : 'wall', cell }];
  }

  const happened: SnakeEvent[] = [];
  const kind = foodAt(before, cell);
  if (kind) happened.push({ type: 'eat', kind, points: after.score - before.score, cell });

  const { golden, walls } = after;
  const isNewGolden = golden && golden.stepsLeft === golden.steps;
  if (before.golden && kind !== 'golden' && (!golden || isNewGolden)) {
    happened.push({ type: 'goldenExpire', cell: before.golden.cell });
  }
  if (isNewGolden) happened.push({ type: 'goldenAppear', cell: golden.cell });
  if (walls && walls.length !== before.walls?.length) {
    happened.push({ type: 'wallDrop', cell: walls[walls.length - 1] });
  }
  return happened;
}
