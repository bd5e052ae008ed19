import { cardTextOf } from '../../parts/card-text';
import type { Player } from '../../player/contract';
import { openPlayback } from '../../player/playback';
import { NO_LIMITS } from '../../player/replay-limits';
import type { PlayerState } from '../../player/state';
import { callbackFailure } from '../../player/values';
import type { GameStep, ShareTypes } from './types';

/** By the run that each tells of. */
const stories = new WeakMap<object, Promise<string | undefined>>();

function stepsOf(player: Player): Iterable<GameStep> {
  const replay = player.getReplay();
  return {
    *[Symbol.iterator]() {
      const playback = openPlayback(player.game, replay, NO_LIMITS);
      while (playback.position() < playback.length) {
        const [before, events] = [playback.state(), playback.advance()];
        yield { before, after: playback.state(), events };
      }
    },
  };
}

async function tellStory(player: Player<ShareTypes>): Promise<string | undefined> {
  const { definition, run } = player.getState();
  let told: string | Promise<string> | undefined;
  try {
    told = definition.story?.(stepsOf(player));
  } catch (cause) {
    player.report(callbackFailure(cause));
  }
  // Offline, the result goes without its story, and the next share tries again.
  return Promise.resolve(told).catch((error) => {
    stories.delete(run);
    player.report(error);
    return undefined;
  });
}

/** The finished game's row of emoji, if it has one. */
export function storyOf(player: Player<ShareTypes>): Promise<string | undefined> {
  const { run } = player.getState();
  const story = stories.get(run) ?? tellStory(player);
  stories.set(run, story);
  return story;
}

/** Which game, how it went and what there is to boast of: nothing that gives a move away. */
export function textOf(state: PlayerState, story?: string): string {
  const { t, ending, isAssisted } = state;
  const { subject, text, emblems, boasts } = cardTextOf(state);
  const result = [ending?.isTimeUp && t('timeUp'), text, ...emblems, isAssisted && '💡'];
  return [[t('title'), ...subject], result, [story], boasts]
    .map((phrases) => phrases.filter(Boolean).join(' · '))
    .filter(Boolean)
    .join('\n');
}
