import { SlidingPuzzle, Snake, Sokoban, StarWar, type GameTheme } from '@gamelets/react';
import { BRAND } from './brand';
import { main, same, seenAttributes, show, until } from './page';

const valuesOf = (name: string, values: string[]) => values.map((value) => `${name}="${value}"`);
const THEMES: (GameTheme | 'inherit')[] = ['auto', 'inherit', 'light', 'dark', 'classic'];

/** What this host's stylesheets and tests select. */
const ATTRIBUTES = [
  ...valuesOf('data-game', ['sokoban', 'sliding-puzzle', 'star-war', 'snake']),
  ...valuesOf('data-status', ['loading', 'ready', 'playing', 'paused', 'won', 'lost', 'error']),
  ...valuesOf('data-mode', ['play', 'replay', 'autoplay']),
  ...valuesOf('data-gamelets-theme', THEMES),
  ...valuesOf('data-part', ['frame', 'header', 'stage', 'board', 'footer', 'display', 'stat']),
  ...valuesOf('data-part', ['overlay', 'card', 'title', 'text', 'actions', 'button', 'tools']),
  ...valuesOf('data-part', ['keys', 'pad', 'pad-button', 'panel', 'notice', 'playback']),
  ...valuesOf('data-look', ['primary', 'secondary', 'tool', 'icon']),
  ...valuesOf('data-intent', ['up', 'down', 'left', 'right', 'fire', 'undo', 'redo', 'restart']),
  ...valuesOf('data-intent', ['hint', 'levels', 'next', 'options', 'pause', 'quit', 'sound']),
];

export function everyAttributeWasShown() {
  same(
    ATTRIBUTES.filter((attribute) => !seenAttributes.has(attribute)),
    [],
  );
}

/** All that the games' styles came to, leaving out the variables that they merely inherit. */
function computedValues(): string {
  const values = new Set<string>();
  for (const element of main.querySelectorAll('.gamelets, .gamelets *')) {
    element.computedStyleMap().forEach((value, name) => {
      if (!(name in BRAND)) values.add(String(value));
    });
  }
  return [...values].join('\n');
}

export async function everyVariableIsRead() {
  let unread = Object.keys(BRAND);
  for (const theme of ['light', 'classic'] as const) {
    show(
      <div style={BRAND}>
        <Sokoban theme={theme} level={'######\n#@$.*#\n######'} />
        <SlidingPuzzle theme={theme} size={3} numbers="only" />
        <StarWar theme={theme} mode="arcade" />
        <Snake theme={theme} />
      </div>,
    );
    await until(() => !main.querySelector('[data-status="loading"]'));
    const values = computedValues();
    unread = unread.filter((name) => !values.includes(BRAND[name]));
  }
  same(unread, []);
}
