import type { Command } from '../../input/commands';
import type { GameTypes } from '../../player/game-types';
import type { Frame } from '../frame';
import type { Translate } from '../translate';

/** Reads the board aloud. */
export function describeCommand<T extends GameTypes>(
  { player, announce, t }: Frame<T>,
  describe: (state: T['state'], t: Translate) => readonly string[],
): Command {
  const run = (): void => announce(describe(player.getState().run.state, t).join(' '));
  return { intent: 'describe', label: '', run };
}
