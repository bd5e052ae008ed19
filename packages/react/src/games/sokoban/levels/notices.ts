import { together, type CleanUp } from '../../../player/listen';
import type { SokobanFrame } from '../definition';
import { optionTranslator } from '../remarks';
import type { Levels } from './selection';

const TOPIC = 'problems';

/** Says, as a collection opens, that some of its levels were left out. The first move clears it. */
export function tellOfProblems(levels: Levels, getFrame: () => SokobanFrame): CleanUp {
  function tell(): void {
    const frame = getFrame();
    const problems = levels.getState().collection?.problems ?? [];
    if (problems.length === 0) return frame.notify(TOPIC);
    const slots = { count: problems.length, message: problems[0].message };
    frame.notify(TOPIC, { text: optionTranslator(frame)('sokoban.firstProblem', slots) });
  }
  tell();
  return together(
    levels.subscribe(({ collection }, before) => collection !== before.collection && tell()),
    getFrame().player.onSignal(
      ({ type }) => type === 'events' && getFrame().notice && getFrame().notify(TOPIC),
    ),
    () => getFrame().notify(TOPIC),
  );
}
