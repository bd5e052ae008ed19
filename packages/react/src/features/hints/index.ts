import type { FrameFeature } from '../../parts/feature';
import type { Command } from '../../player/commands';
import { withModule } from '../../player/on-demand';
import { anything } from '../../player/prop-checks';
import type { Signal } from '../../player/requests';
import { isInPlay, type PlayerState } from '../../player/state';
import { controlOf, help, HINT_NOTICE, hintedMoves, type HintsTypes } from './help';
import { HINT_MESSAGES } from './messages';

export { hintedMoves, type HintsProps, type HintsSnapshot } from './help';

const HINT_ICON = 'M10 21h4m-5-4v-2a6.5 6.5 0 1 1 6 0v2z';

const load = (): Promise<typeof import('./advice')> => import('./advice');

function isOffered({ definition, props }: PlayerState<HintsTypes>): boolean {
  return !!definition.solver && props.hints !== false;
}

function changesPosition(signal: Signal): boolean {
  if (signal.type === 'move') return signal.by !== 'solver';
  return signal.type === 'rewind' || signal.type === 'newRun';
}

/** Hint and Solve, from the definition's solver. */
export const hints: FrameFeature<HintsTypes> = {
  name: 'hints',
  props: { hints: anything },
  messages: HINT_MESSAGES,
  keys: { hint: ['h'] },
  attach(player) {
    function stopHelping(): void {
      player.set(help, undefined);
      player.dismiss(HINT_NOTICE);
    }
    player.onSignal((signal) => changesPosition(signal) && stopHelping());
    player.whenever(
      (state) => isOffered(state) && isInPlay(state),
      () => stopHelping,
    );
    player.whenever(help.of, (asked) =>
      withModule(player, load, ({ giveHelp }) => giveHelp(player, asked)),
    );
  },
  commands(state) {
    const ask = (kind: 'hint' | 'solve'): Command => ({
      name: kind,
      isEnabled: isInPlay(state),
      run: (player) => player.set(help, { kind }),
    });
    if (!isOffered(state)) return [];
    return [{ ...ask('hint'), icon: HINT_ICON, places: ['toolbar'] }, ask('solve')];
  },
  // Such a try sets no record, so the mark takes the place of the best score.
  stats: ({ isAssisted, show, t }) => [
    isAssisted && !show && { label: 'hintMark', value: t('hintUsed'), replacesBest: true },
  ],
  snapshot(state) {
    const moves = hintedMoves(state);
    return moves && { hint: controlOf(moves[0], state) };
  },
  fetchAhead: (state) =>
    isOffered(state) &&
    Promise.all([load(), state.definition.solver?.()]).then(([, solver]) => solver?.prepare?.()),
};
