import { encodeReplay, toReplay, type Run, type Summary } from '@gamelets/core';

interface Example<Args> {
  readonly args: Args;
  readonly parameters: object;
}

/** A story with a description, in Markdown. */
export function example<const Args>(story: string, args: Args): Example<Args> {
  return { args, parameters: { docs: { description: { story } } } };
}

export const Light = example(
  'The default theme, `auto`, follows the system. This one stays light.',
  {
    theme: 'light',
  },
);

export const Dark = example('Dark, whatever the system says.', { theme: 'dark' });

export const Classic = example('The plain look of the original game.', { theme: 'classic' });

export const Chinese = {
  ...example('A language is one import. `messages` replaces single strings too.', {}),
  globals: { language: 'zh-CN' },
};

export const Autoplay = example(
  'Plays by itself while in view, until a player takes over. It reports no scores.',
  { autoPlay: true },
);

export function replayOf<Options, State, Action, GameSummary extends Summary>(
  run: Run<Options, State, Action, GameSummary>,
): Example<{ replay: string }> {
  return example('Plays back the `replay` that `onEnd` gave, or its `encodeReplay` string.', {
    replay: encodeReplay(toReplay(run)),
  });
}

export function saving(storageKey: string): Example<{ storageKey: string }> {
  return example('Play a little, then reload: the game and the best score are still there.', {
    storageKey,
  });
}

export function badInput<const Args>(args: Args): Example<Args> {
  return example('A bad option is explained in the game’s own frame, and reaches `onError`.', args);
}
