import { undo } from '@gamelets/core/internal/run';
import type { SokobanState } from '@gamelets/core/sokoban';
import type { CleanUp } from '../../player/listen';
import { canRewind } from '../../player/state';
import type { SokobanPlayer } from './levels/state';
import { surveyBoxes } from './survey';

const NOTICE = 'stuck';

/** A level that begins with a stuck box leaves nothing to undo. */
function hasGotStuck(state: SokobanState): boolean {
  return state.pushes > 0 && surveyBoxes(state).stuck.size > 0;
}

/** Goes back to before the push that did it, however far the player has walked since. */
function undoUntilFree(player: SokobanPlayer): void {
  let { run } = player.getState();
  for (; run.canUndo && hasGotStuck(run.state); run = undo(run)) player.undo();
}

/** Says that a box is stuck for as long as one is, and offers the way back. */
export function tellOfStuckBoxes(player: SokobanPlayer): CleanUp {
  return player.whenever(
    (state) => canRewind(state) && hasGotStuck(state.run.state),
    () => {
      const offer = { name: 'undo', run: () => undoUntilFree(player) };
      player.notify({ id: NOTICE, message: 'sokoban.stuck', offer, isQuiet: true });
      return () => player.dismiss(NOTICE);
    },
  );
}
