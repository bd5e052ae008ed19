import type { Feature } from '../../player/feature';
import type { GameTypes } from '../../player/game-types';
import { isGated } from '../../player/state';
import type { Translate } from '../../player/translate';
import { DESCRIBE_MESSAGES } from './messages';

export interface DescribeDefinition<State = unknown> {
  /** The board in words, line by line, which B reads aloud. */
  describe?(state: State, t: Translate): readonly string[];
}

interface Types extends GameTypes {
  readonly definition: DescribeDefinition;
}

/** Reads the board aloud. */
export const describe: Feature<Types> = {
  name: 'describe',
  messages: DESCRIBE_MESSAGES,
  keys: { describe: ['b'] },
  commands: (state) => [
    state.definition.describe && {
      name: 'describe',
      isEnabled: !state.show && !isGated(state),
      run(player) {
        const { definition, run, t } = player.getState();
        player.announce(definition.describe?.(run.state, t).join(' '));
      },
    },
  ],
};
