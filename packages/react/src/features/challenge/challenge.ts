// Fetched for `challenge`.
import type { FrameFeature } from '../../parts/feature';
import type { Player } from '../../player/contract';
import { createSlice } from '../../player/slice';
import { hasEnded, type PlayerState } from '../../player/state';
import { stableStringify } from '../../player/values';
import { openChallenge } from './open-challenge';
import type { ChallengeTypes } from './types';
import { matchText } from './verdict';

type State = PlayerState<ChallengeTypes>;

/** The challenge that couldn't be played, and that the player has gone on without. */
const dropped = /* @__PURE__ */ createSlice('', { outlastsScope: true });

function challengeOf(state: State): State['props']['challenge'] {
  const { challenge } = state.props;
  const isDropped = dropped.of(state) && dropped.of(state) === stableStringify(challenge);
  return isDropped ? undefined : challenge;
}

/** Whether the error came from the challenge's replay, not from the host's props or a download. */
function isBroken(state: State): boolean {
  const { show, error } = state;
  const isOfLink = !!error && error.code !== 'invalid-option' && error.code !== 'load-failed';
  return !show && isOfLink && !!challengeOf(state);
}

function startAlone(player: Player<ChallengeTypes>): void {
  const { challenge, startScreen } = player.getState().props;
  player.focus();
  player.set(dropped, stableStringify(challenge));
  if (!startScreen) player.start();
}

export const challengeGame: FrameFeature<ChallengeTypes> = {
  name: 'challenge',
  resolve(resolved, state, load) {
    const [replay, given] = [challengeOf(state), resolved.options];
    if (!replay) return resolved;
    const { definition } = state;
    const opened =
      given &&
      load(['challenge', replay, given, definition.takesAnyChallenge], () =>
        openChallenge(definition, given, replay),
      );
    return { ...resolved, options: opened?.options, rival: opened?.rival, isOneOff: true };
  },
  commands: (state) => [
    isBroken(state) && { name: 'start', places: ['card'], isPrimary: true, run: startAlone },
  ],
  snapshot: ({ resolved: { rival }, run }) => rival && { rival: rival.beside(run) },
  stats: ({ resolved: { rival } }) => [
    rival && { label: 'rival', value: rival.summary.score, replacesBest: true },
  ],
  card({ status, remarks }, state) {
    const { rival } = state.resolved;
    if (status === 'error') return isBroken(state) && { text: state.t('challengeFailed') };
    if (!rival) return undefined;
    if (hasEnded(status)) return { remarks: [matchText(state, rival.summary), ...remarks] };
    return status === 'ready' && { text: state.t('rivalToBeat', { score: rival.summary.score }) };
  },
};
