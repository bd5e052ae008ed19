import type { Feature } from '../player/feature';
import type { GameTypes } from '../player/game-types';
import { controllerOf } from './controller';
import type { DefinitionOf } from './definition';

interface Types extends GameTypes {
  readonly definition: Pick<DefinitionOf, 'commands'>;
}

/** Lists the definition's `commands`, which are run with the controller. */
export const ownCommands: Feature<Types> = {
  name: 'ownCommands',
  commands({ definition, status, show, run: { game, state } }) {
    const own = definition.commands?.({ status, state, summary: game.summary(state) }) ?? [];
    return own.map((command) => ({
      ...command,
      isEnabled: !show && command.isEnabled !== false,
      run: (player) => command.run(controllerOf(player)),
    }));
  },
};
