// From the host's props and the player's pick to the one board that is played.
import { checkChoice, checkInteger } from '@gamelets/core/internal/checks';
import { storeSummary } from '../../../features/saving/store-summary';
import type { Load, ResolvedOptions } from '../../../player/resolve';
import { withoutUnset } from '../../../player/values';
import type { SokobanTypes } from '../types';
import { CAMPAIGN_START, collectionOf, normalBoard, type Collection } from './collection';
import { fetchLevelCode } from './fetch-code';
import { levelOptionsOf, pickedLevel, sourceOf, type SokobanPlayerState as State } from './state';
import type { OpenLevel } from './types';

type Resolved = ResolvedOptions<SokobanTypes>;

export function resolveLevel(state: State, load: Load): Resolved {
  const { level, collection, seed, difficulty, unlock = 'all' } = levelOptionsOf(state);
  checkChoice('unlock', unlock, ['all', 'in-order']);
  switch (sourceOf(state)) {
    case 'level': {
      const hostLevels = load(['level', level], () => collectionOf([normalBoard(level)]));
      const opened = openIn(hostLevels, state, load);
      // A server renders it too, where nothing is loaded.
      return opened.open?.collection.fileName ? opened : { ...opened, options: { level } };
    }
    case 'seed': {
      const hostLevels = load(['seed', seed, difficulty], async (signal) => {
        const { generateBoard } = await import('../searches');
        return collectionOf([await generateBoard({ seed, difficulty }, signal)]);
      });
      return openIn(hostLevels, state, load);
    }
    case 'collection': {
      const code = load('level code', fetchLevelCode);
      const open = (levels?: Collection): Resolved => openIn(levels, state, load);
      return code?.resolveCollection(collection, state, load, open) ?? {};
    }
    case 'campaign':
      return resolveCampaign(state, load);
    case 'other': {
      const besideDaily = { level, collection: collection && 'given', seed, difficulty };
      if (state.props.daily) return { options: withoutUnset(besideDaily) };
      return { options: state.isFromHook ? state.hostOptions : {} };
    }
  }
}

function resolveCampaign(state: State, load: Load): Resolved {
  const { levelIndex = 0, defaultLevelIndex } = levelOptionsOf(state);
  const { storageKey, defaultSave } = state.props;
  const last = lastOpenOf(state)?.hostLevels;
  const known = last?.isCampaign ? last : undefined;
  if (known && known !== CAMPAIGN_START) return openIn(known, state, load);
  const mayBeginElsewhere = !known && (storageKey || defaultLevelIndex || defaultSave);
  if (levelIndex === 0 && !mayBeginElsewhere) return openIn(CAMPAIGN_START, state, load);
  let campaign;
  try {
    campaign = load('level code', fetchLevelCode)?.CAMPAIGN_LEVELS;
  } catch {
    return { options: { level: CAMPAIGN_START.levels[0].board }, lacksCampaign: true };
  }
  return openIn(campaign, state, load);
}

/** The level that is open or has just been picked, unless the props have overtaken it. */
function lastOpenOf(state: State): OpenLevel | undefined {
  const { resolved, props, hasBeenPlayed } = state;
  const pick = pickedLevel.of(state);
  const open = pick && pick.from === resolved.open ? pick.to : resolved.open;
  const hasLateSave = open?.awaitsSave && props.defaultSave && !hasBeenPlayed;
  return hasLateSave || open?.challenge !== props.challenge ? undefined : open;
}

function openIn(hostLevels: Collection | undefined, state: State, load: Load): Resolved {
  const open = hostLevels && chooseLevel(hostLevels, state, load);
  return { open, options: open && { level: open.collection.levels[open.index].board } };
}

/** Once a level is open, only the player or `levelIndex` changes it. Throws `GameError`. */
function chooseLevel(hostLevels: Collection, state: State, load: Load): OpenLevel | undefined {
  const { storageKey, defaultSave, challenge } = state.props;
  const { levelIndex } = levelOptionsOf(state);
  const last = lastOpenOf(state);
  const isFree = levelIndex === undefined;
  if (last?.hostLevels === hostLevels && (isFree || levelIndex === last.levelIndex)) return last;

  const first = { hostLevels, collection: hostLevels, index: 0, levelIndex, challenge };
  if (!isFree && !challenge) {
    const index = checkInteger('levelIndex', levelIndex, 0, hostLevels.levels.length - 1);
    return { ...first, index };
  }
  if (sourceOf(state) === 'level' || sourceOf(state) === 'seed') return first;
  const awaitsSave = !defaultSave;
  if (hostLevels === CAMPAIGN_START) return { ...first, awaitsSave };
  const code = load('level code', fetchLevelCode);
  const awaitsStore = storageKey && !challenge && !storeSummary.of(state).isRead;
  if (!code || awaitsStore) return undefined;
  return { ...first, ...code.findFirstLevel(hostLevels, state), awaitsSave };
}
