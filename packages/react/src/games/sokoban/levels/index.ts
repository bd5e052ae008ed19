import type { FrameFeature } from '../../../parts/feature';
import { lazyPart } from '../../../parts/on-demand';
import type { CleanUp } from '../../../player/listen';
import { withModule } from '../../../player/on-demand';
import { aFunction, anything } from '../../../player/prop-checks';
import { hasEnded } from '../../../player/state';
import { problemText } from '../problem-text';
import type { SokobanTypes } from '../types';
import { LevelStat } from './LevelStat';
import { resolveLevel } from './resolve';
import { fetchLevelCode } from './fetch-code';
import {
  countOf,
  indexOf,
  levelOptionsOf,
  openLevelOf,
  pickedLevel,
  type SokobanPlayer,
  type SokobanPlayerState as State,
} from './state';

const LEVELS_ICON = 'M4 4h6v6H4zm10 0h6v6h-6zM4 14h6v6H4zm10 0h6v6h-6z';

function hasPicker(state: State): boolean {
  const collection = state.resolved.open?.collection;
  return countOf(state) > 1 || !!collection?.problems.length || !!collection?.fileName;
}

function isLastLevel(state: State): boolean {
  return (
    indexOf(state) + 1 === countOf(state) && state.run.setup.level === openLevelOf(state)?.board
  );
}

function hasNext(state: State): boolean {
  const { status, show, run } = state;
  // Winning a board that the handle set up unlocks nothing.
  const isUnlocked =
    levelOptionsOf(state).unlock !== 'in-order' || run.setup.level === openLevelOf(state)?.board;
  const isWon = status === 'won' && !show && !!state.resolved.open;
  return isWon && isUnlocked && indexOf(state) + 1 < countOf(state);
}

function followOpenLevel(player: SokobanPlayer): void {
  let toldIndex = indexOf(player.getState());
  player.subscribe((state, before) => {
    const { open } = state.resolved;
    if (!open || open === before.resolved.open) return;
    // The player begins afresh by itself only for another board than it was last given.
    const isAskedFor = open === pickedLevel.of(state)?.to || open.index !== toldIndex;
    const isSpent = hasEnded(state.status) || state.run.setup.level !== openLevelOf(state)?.board;
    if (isAskedFor && isSpent && state.given === before.given) player.newGame({});
    if (open.index === toldIndex) return;
    toldIndex = open.index;
    // A host that controls the level was asked beforehand.
    if (levelOptionsOf(state).levelIndex === undefined) state.props.onLevelChange?.(open.index);
  });
}

function retryCampaign(player: SokobanPlayer): CleanUp {
  return withModule(player, fetchLevelCode, () => player.retryLoading());
}

function tellOfFaults(player: SokobanPlayer): void {
  player.whenever(
    ({ resolved: { open } }) => !!open?.collection.problems.length && open.collection,
    (collection) =>
      withModule(player, fetchLevelCode, ({ tellOfProblems }) =>
        tellOfProblems(player, collection),
      ),
  );
  player.whenever(
    ({ resolved }) => resolved.lacksCampaign,
    () => retryCampaign(player),
  );
}

/** Many boards in one game: a campaign, a collection or a file, with a picker. */
export const levels: FrameFeature<SokobanTypes> = {
  name: 'levels',
  props: {
    onLevelChange: aFunction,
    allowFiles: anything,
  },
  keys: { levels: ['l'], next: ['n'] },
  resolve: (resolved, state, load) => ({
    ...resolved,
    options: undefined,
    ...resolveLevel(state, load),
  }),
  attach(player) {
    followOpenLevel(player);
    player.whenever(
      ({ resolved, remembered }) => !!(resolved.scope || remembered.level),
      () =>
        withModule(player, fetchLevelCode, ({ forgetPickOnPlay }) => forgetPickOnPlay(player), {
          isOptional: true,
        }),
    );
    tellOfFaults(player);
  },
  commands: (state) => [
    hasPicker(state) && {
      name: 'levels',
      icon: LEVELS_ICON,
      isEnabled: state.status !== 'loading' && state.status !== 'error',
      places: ['toolbar'],
      order: 1,
      run: state.resolved.lacksCampaign ? retryCampaign : (player) => player.setPanel('levels'),
    },
    hasNext(state) && {
      name: 'next',
      places: ['card'],
      isPrimary: true,
      order: -1,
      run: (player) => withModule(player, fetchLevelCode, ({ pickNext }) => pickNext(player)),
    },
  ],
  Stat: LevelStat,
  card({ status, title, text, subject }, state) {
    const problem = status === 'error' && state.error?.details?.[0];
    if (problem) return { text: problemText(problem, state.t) ?? text };
    return (
      hasEnded(status) &&
      countOf(state) > 1 && {
        title: status === 'won' && isLastLevel(state) ? state.t('sokoban.lastLevel') : title,
        subject: [`${state.t('sokoban.level')} ${indexOf(state) + 1}`, ...subject],
      }
    );
  },
  result: (state) => ({ levelIndex: indexOf(state) }),
  fetchAhead: (state) => hasPicker(state) && fetchLevelCode(),
  panels: { levels: /* @__PURE__ */ lazyPart(async () => (await fetchLevelCode()).Picker) },
};
