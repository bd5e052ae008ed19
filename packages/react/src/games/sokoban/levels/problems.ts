import type { SokobanCollection } from '@gamelets/core/sokoban';
import { together, type CleanUp } from '../../../player/listen';
import type { SokobanPlayer } from './state';

/** Says, until the first move, that a collection has levels that can't be played. */
export function tellOfProblems(
  player: SokobanPlayer,
  { problems }: Pick<SokobanCollection, 'problems'>,
): CleanUp {
  const slots = { count: problems.length, message: problems[0].message };
  const dismiss = (): void => player.dismiss(problems);
  player.notify({ id: problems, message: 'sokoban.firstProblem', slots });
  return together(
    player.onSignal(({ type }) => type === 'move' && dismiss()),
    dismiss,
  );
}
