import type { Meta, StoryObj } from '@storybook/react-vite';
import { useEffect, useState, type ReactElement } from 'react';
import { BrandedPuzzle } from './recipes/BrandedPuzzle';
import brandedPuzzle from './recipes/BrandedPuzzle.tsx?raw';
import { DailyChallenge } from './recipes/DailyChallenge';
import dailyChallenge from './recipes/DailyChallenge.tsx?raw';
import { Fireflies } from './recipes/Fireflies';
import fireflies from './recipes/Fireflies.tsx?raw';
import { LoadingScreen } from './recipes/LoadingScreen';
import loadingScreen from './recipes/LoadingScreen.tsx?raw';
import { NotFound } from './recipes/NotFound';
import notFound from './recipes/NotFound.tsx?raw';
import { OwnLevels } from './recipes/OwnLevels';
import ownLevels from './recipes/OwnLevels.tsx?raw';
import { OwnScoreDisplay } from './recipes/OwnScoreDisplay';
import ownScoreDisplay from './recipes/OwnScoreDisplay.tsx?raw';
import { mountPuzzle } from './recipes/without-react';
import withoutReact from './recipes/without-react.ts?raw';
import { WithUseReducer } from './recipes/WithUseReducer';
import withUseReducer from './recipes/WithUseReducer.tsx?raw';
import { recipe } from './site/recipe';

export default {
  title: 'Recipes',
  tags: ['page'],
  parameters: { layout: 'fullscreen' },
} satisfies Meta;

const JOB_SECONDS = 20;

/** Stands in for the host's long task, which Continue begins again. */
function SlowJob(): ReactElement {
  const [seconds, setSeconds] = useState(0);
  useEffect(() => {
    if (seconds === JOB_SECONDS) return;
    const timer = setTimeout(() => setSeconds(seconds + 1), 1000);
    return () => clearTimeout(timer);
  }, [seconds]);
  return <LoadingScreen progress={seconds / JOB_SECONDS} onContinue={() => setSeconds(0)} />;
}

export const NotFoundPage: StoryObj = {
  name: 'A 404 page',
  ...recipe({
    about: 'A level is plain text, so it can spell anything. `endScreen` has the last word.',
    file: 'NotFound.tsx',
    source: notFound,
    demo: <NotFound homeUrl="./" />,
  }),
};

export const Loading: StoryObj = {
  name: 'A loading screen',
  ...recipe({
    about:
      'With `autoPlay` the game runs by itself until someone takes over. The parent may render as often as it likes: that never resets a game.',
    file: 'LoadingScreen.tsx',
    source: loadingScreen,
    demo: <SlowJob />,
  }),
};

export const Daily: StoryObj = {
  name: 'A daily challenge',
  ...recipe({
    about:
      'The date is the `seed`, and `verifyReplay` recomputes the score from the moves. That proves legal play, but not that a person played, or how fast.',
    file: 'DailyChallenge.tsx',
    source: dailyChallenge,
    demo: <DailyChallenge day={new Date().toISOString().slice(0, 10)} />,
  }),
};

export const Branded: StoryObj = {
  name: 'A branded picture puzzle',
  ...recipe({
    about: 'Your `image`, your words and your end screen, coloured by `--gamelets-*` variables.',
    file: 'BrandedPuzzle.tsx',
    source: brandedPuzzle,
    demo: <BrandedPuzzle />,
  }),
};

export const Levels: StoryObj = {
  name: 'Your own levels',
  ...recipe({
    about: '`collection` reads XSB, .sok and SLC. Edit the text, or drop a level file on the game.',
    file: 'OwnLevels.tsx',
    source: ownLevels,
    demo: <OwnLevels />,
  }),
};

export const ScoreDisplay: StoryObj = {
  name: 'Your own score display',
  ...recipe({
    about:
      'Hold the game with `useGame`, give it to the component as `controller`, and read it anywhere with `useGameState`.',
    file: 'OwnScoreDisplay.tsx',
    source: ownScoreDisplay,
    demo: <OwnScoreDisplay />,
  }),
};

export const Reducer: StoryObj = {
  name: 'Core with useReducer',
  ...recipe({
    about: 'A game’s rules are a pure reducer over plain JSON. Draw the state any way you like.',
    file: 'WithUseReducer.tsx',
    source: withUseReducer,
    demo: <WithUseReducer />,
  }),
};

export const WithoutReact: StoryObj = {
  name: 'Core with no React',
  ...recipe({
    about:
      '`@gamelets/core` has no dependencies. A run adds undo and a replay to any of its games.',
    file: 'without-react.ts',
    source: withoutReact,
    demo: <div ref={(parent) => void (parent && mountPuzzle(parent, 'demo'))} />,
  }),
};

export const FifthGame: StoryObj = {
  name: 'A fifth game',
  ...recipe({
    about:
      'Write the rules as a `Game`, and `useGame` adds the clock, pausing, saves and replays. This file uses only the public API.',
    file: 'Fireflies.tsx',
    source: fireflies,
    demo: <Fireflies />,
  }),
};
