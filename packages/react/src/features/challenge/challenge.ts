// Fetched for `challenge`.
import type { CardText, FrameFeature } from '../../parts/feature';
import type { Player } from '../../player/contract';
import { createSlice } from '../../player/slice';
import { hasEnded, isInPlay, type PlayerState } from '../../player/state';
import { addEnglish } from '../../player/translate';
import { stableStringify } from '../../player/values';
import { offerOf } from './choices';
import { replayIn } from './link';
import { CHALLENGE_MESSAGES } from './messages';
import { openChallenge } from './open-challenge';
import type { ChallengeTypes, Rival } from './types';
import { verdictOf } from './verdict';

addEnglish(CHALLENGE_MESSAGES);

type State = PlayerState<ChallengeTypes>;

const NOTICE = 'challenge';
const TITLES = { player: 'won', rival: 'rivalWon', tie: 'tie' };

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

/** A puzzle has no start card to say what this is, so a notice does until the first move. */
function introduce(player: Player<ChallengeTypes>): void {
  player.whenever(
    (state) =>
      isInPlay(state) && !state.hasStarted && !state.pace.runsByItself && state.resolved.rival,
    ({ summary: { score } }) => {
      player.notify({ id: NOTICE, message: 'rivalToBeat', slots: { score } });
      return () => player.dismiss(NOTICE);
    },
  );
}

function endText({ remarks, emblems }: CardText, state: State, rival: Rival): Partial<CardText> {
  const { winner, text } = verdictOf(state, rival);
  const theirs = state.t('rivalScore', { score: rival.summary.score });
  return {
    title: state.t(TITLES[winner]),
    remarks: [text, ...remarks],
    emblems: [...emblems, winner === 'player' ? `${theirs} 🏆` : theirs],
  };
}

export const challengeGame: FrameFeature<ChallengeTypes> = {
  name: 'challenge',
  resolve(resolved, state, load) {
    const [replay, given] = [challengeOf(state), resolved.options];
    if (!replay) return resolved;
    const { definition } = state;
    const offer = given && offerOf(given, resolved.offered, state);
    const opened =
      offer &&
      load(['challenge', replay, offer, definition.takesAnyChallenge], () =>
        openChallenge(definition, offer, replayIn(replay)),
      );
    return { ...resolved, options: opened?.options, rival: opened?.rival, isOneOff: true };
  },
  attach: introduce,
  commands: (state) => [
    isBroken(state) && { name: 'start', places: ['card'], isPrimary: true, run: startAlone },
  ],
  snapshot: ({ resolved: { rival }, run }) => rival && { rival: rival.beside(run) },
  stats: ({ resolved: { rival } }) => [
    rival && { label: 'rival', value: rival.summary.score, replacesBest: true },
  ],
  result(state) {
    const { rival } = state.resolved;
    return rival && { challenge: { winner: verdictOf(state, rival).winner, rival: rival.summary } };
  },
  card(card, state) {
    const { rival } = state.resolved;
    if (card.status === 'error') return isBroken(state) && { text: state.t('challengeFailed') };
    if (!rival) return undefined;
    if (hasEnded(card.status)) return endText(card, state, rival);
    const { score } = rival.summary;
    return card.status === 'ready' && { text: `${state.t('rivalToBeat', { score })} ${card.text}` };
  },
};
