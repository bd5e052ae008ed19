import type { GameEvent, Summary } from '@gamelets/core';
import { isDirection } from '../input/controls';
import type { Definition, GameDefinition } from '../frame/definition';
import type { TypesOf } from '../player/game-types';
import { withoutUnset } from '../player/values';
import { checkDefinition } from './check-definition';
import { OWN_GAME_MESSAGES } from './messages';

/** Checks a game's definition and types it. Throws `GameError`, naming the field at fault. */
export function defineGame<
  Options,
  State,
  Action,
  GameSummary extends Summary,
  Event extends GameEvent,
  Control extends string,
>(
  definition: GameDefinition<Options, State, Action, GameSummary, Event, Control>,
): GameDefinition<Options, State, Action, GameSummary, Event, Control> {
  checkDefinition(definition);
  return definition;
}

/** The keys in words, for a screen reader: `left: ArrowLeft. Boost: Space.` */
function describeKeys(controls: Definition['controls']): string {
  return Object.entries(controls)
    .filter(([, { keys }]) => keys?.length)
    .map(([name, { keys = [], label }]) => {
      const key = keys[0].replace(/^(Key|Digit)/, '').replace(' ', 'Space');
      return `${isDirection(name) ? name : (label ?? name)}: ${key}.`;
    })
    .join(' ');
}

/** A host's definition, with its defaults. */
export function withDefaults<O, S, A, M extends Summary, E extends GameEvent>(
  definition: GameDefinition<O, S, A, M, E>,
): Definition<TypesOf<O, S, A, M, E>> {
  const { game, controls, messages, stats, announce, cues, hasStartScreen } = definition;
  return {
    ...definition,
    messages: {
      ...OWN_GAME_MESSAGES,
      help: '',
      keys: describeKeys(controls),
      ...withoutUnset(messages),
    },
    messagePrefix: '',
    verdictMessage: messages.verdict ? 'verdict' : 'scoreVerdict',
    hasStartScreen: hasStartScreen ?? !!game.tickMs,
    stats: (summary, t) =>
      stats?.(summary).map(({ label, value }) => ({ label: t(label), value })) ?? [
        { label: t('score'), value: summary.score },
      ],
    announce: (event, state) => announce?.(event, state),
    cueOf: ({ type }) => cues?.[type as E['type']],
  };
}
