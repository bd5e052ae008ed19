import { encodeReplay, type GameErrorCode, type Replay, type Summary } from '@gamelets/core';
import * as everything from '@gamelets/react';
import type { GameProps, GameStorage } from '@gamelets/react';
import {
  SlidingPuzzle,
  type SlidingPuzzleHandle,
  type SlidingPuzzleProps,
} from '@gamelets/react/sliding-puzzle';
import { Snake, type SnakeHandle, type SnakeProps } from '@gamelets/react/snake';
import { Sokoban, type SokobanHandle, type SokobanProps } from '@gamelets/react/sokoban';
import { StarWar, type StarWarHandle, type StarWarProps } from '@gamelets/react/star-war';
import { zhCN } from '@gamelets/react/zh-CN';
import { createRef } from 'react';
import { SLIDING_PUZZLE, SNAKE, SOKOBAN, STAR_WAR } from './messages';
import { clear, find, press, same, show, until, untilStatus, untilText } from './page';
import { captionOf, menuOf } from './switches';

const PICTURE = `data:image/svg+xml,${encodeURIComponent('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><circle r="9"/></svg>')}`;
const SHORT = '#####\n#@$.#\n#####';
const LONG = '#######\n#@  $.#\n#######';
const RIGHT = { type: 'move', direction: 'right' } as const;

function createStorage(): GameStorage {
  const values = new Map<string, string>();
  return {
    getItem: (key) => values.get(key),
    setItem: (key, value) => void values.set(key, value),
  };
}

export function theRootHasEachComponent() {
  same(
    [
      everything.Sokoban === Sokoban,
      everything.SlidingPuzzle === SlidingPuzzle,
      everything.StarWar === StarWar,
      everything.Snake === Snake,
    ],
    [true, true, true, true],
  );
}

export async function sokobanIsPlayedThrough() {
  const ref = createRef<SokobanHandle>();
  const heard: string[] = [];
  const props: SokobanProps = {
    collection: `${SHORT}\n\n${LONG}\n\n${SHORT}`,
    defaultLevelIndex: 1,
    allowFiles: true,
    hints: true,
    cellSize: 40,
    theme: 'light',
    sound: false,
    autoFocus: true,
    messages: SOKOBAN,
    sprites: {
      wall: PICTURE,
      floor: PICTURE,
      goal: PICTURE,
      box: PICTURE,
      boxOnGoal: PICTURE,
      player: PICTURE,
    },
    keys: {
      up: [],
      down: [],
      left: ['KeyJ'],
      right: ['k'],
      undo: ['KeyU'],
      redo: [],
      restart: [],
      hint: [],
      solve: [],
      describe: [],
      options: ['KeyO'],
      pause: [],
      sound: [],
      fullScreen: [],
      levels: [],
      next: ['KeyX'],
    },
    onStart: () => heard.push('start'),
    onScoreChange: (score) => heard.push(`score ${score}`),
    onLevelChange: (index) => heard.push(`level ${index}`),
    onEnd: ({ outcome, levelIndex, assisted }) =>
      heard.push(`${outcome} ${levelIndex} ${assisted}`),
    endScreen: ({ pushes, levelIndex }) => <p>{`Pushed ${pushes} in ${levelIndex}`}</p>,
  };
  show(<Sokoban {...props} ref={ref} id="mine" className="wide" style={{ maxWidth: 600 }} />);
  const root = await untilStatus('playing');
  const handle = ref.current!;
  same(
    [handle.element === root, root.matches('#mine.wide:focus[data-game="sokoban"]'), root.lang],
    [true, true, 'en-x-loud'],
  );

  press('k');
  await find('[data-intent="undo"]:not([aria-disabled="true"], :disabled)');
  press('u');
  handle.redo();
  handle.undo();
  same(heard, ['start', 'score 1', 'score 0', 'score 1', 'score 0']);
  handle.hint();
  await find('[data-part="notice"]');
  await until(() => handle.getReplay().meta?.assisted);
  handle.dispatch(RIGHT, RIGHT, RIGHT);
  await untilText('Pushed 1 in 1');
  same(heard.at(-1), 'won 1 true');

  press('x');
  await until(() => heard.includes('level 2'));
  await untilStatus('playing');
  press('o');
  await find('[data-part="panel"]');
  await untilText(SOKOBAN['sokoban.open']);
}

export async function aSeedMakesALevel() {
  show(<Sokoban seed="daily" difficulty="easy" messages={zhCN} theme="dark" />);
  same((await untilStatus('playing')).lang, 'zh-CN');
}

export async function savesComeBack() {
  const ref = createRef<SokobanHandle>();
  const storage = createStorage();
  const saves: Replay[] = [];
  show(
    <Sokoban
      ref={ref}
      level={LONG}
      storageKey="k"
      storage={storage}
      onSave={(save) => saves.push(save)}
    />,
  );
  await untilStatus('playing');
  ref.current!.dispatch(RIGHT);
  await until(() => saves.length > 0);

  for (const props of [{ storageKey: 'k', storage }, { defaultSave: encodeReplay(saves[0]) }]) {
    clear();
    show(<Sokoban ref={ref} level={LONG} {...props} />);
    await untilStatus('paused');
    same(ref.current!.getState().state.moves, 1);
  }
}

export async function thePuzzleIsWonAndWatched() {
  const ref = createRef<SlidingPuzzleHandle>();
  let replay: Replay | undefined;
  const props: SlidingPuzzleProps = {
    tiles: [1, 2, 0, 3],
    image: PICTURE,
    numbers: 'off',
    hints: false,
    allowFiles: true,
    messages: SLIDING_PUZZLE,
    keys: { left: ['KeyJ'], quit: [], peek: [], small: [], medium: [], large: [] },
    onEnd: (result) => (replay = result.replay),
  };
  same(captionOf(props.numbers!), 'picture');
  show(<SlidingPuzzle {...props} ref={ref} />);
  await untilStatus('playing');
  ref.current!.focus();
  press('j');
  await untilStatus('won');
  await untilText(SLIDING_PUZZLE['sliding-puzzle.verdict'].replace('{moves}', '1'));

  clear();
  show(<SlidingPuzzle replay={replay} />);
  await find('.gamelets[data-mode="replay"] [data-part="playback"]');

  clear();
  show(<SlidingPuzzle ref={ref} size={{ rows: 2, columns: 3 }} seed={1} />);
  await untilStatus('playing');
  ref.current!.restart({ size: 3 });
  same(ref.current!.getState().state.tiles.length, 9);
}

export async function theSnakeCrashes() {
  const ref = createRef<SnakeHandle>();
  const props: SnakeProps = {
    size: 7,
    seed: 1,
    tickMs: 10,
    edges: 'walls',
    food: 'plain',
    messages: SNAKE,
    sound: true,
    keys: { up: ['KeyI'], pause: [], quit: [], options: [] },
    sprites: { head: PICTURE, red: PICTURE, green: PICTURE, blue: PICTURE, white: PICTURE },
    endScreen: <p>Try again</p>,
  };
  same(menuOf(props.food!), 'apples');
  show(<Snake {...props} ref={ref} />);
  await untilStatus('ready');
  await untilText(SNAKE['snake.title']);
  (await find('[data-part="button"][data-intent="start"]')).click();
  await untilStatus('lost');
  await untilText('Try again');
  same(ref.current!.getState().summary.outcome, 'lost');
}

export async function starWarPausesAndQuits() {
  const ref = createRef<StarWarHandle>();
  const heard: unknown[] = [];
  const props: StarWarProps = {
    seed: 1,
    mode: 'classic',
    lives: 5,
    theme: 'classic',
    messages: STAR_WAR,
    keys: { left: [], right: [], fire: ['KeyF'], quit: ['KeyX'] },
    sprites: {
      ship: PICTURE,
      drone: PICTURE,
      fighter: PICTURE,
      commander: PICTURE,
      saucer: PICTURE,
    },
    onPausedChange: (paused) => heard.push(paused),
    onQuit: () => heard.push('quit'),
  };
  show(<StarWar {...props} ref={ref} />);
  await untilStatus('ready');
  const handle = ref.current!;
  handle.start();
  await untilStatus('playing');
  press('f');
  await until(() => handle.getReplay().log.length > 0);
  handle.pause();
  await untilStatus('paused');
  handle.resume();
  await untilStatus('playing');
  press('x');
  await untilStatus('ready');
  same([heard, handle.getState().summary.lives], [[true, false, 'quit'], 5]);
}

export async function theHostPauses() {
  for (const paused of [true, false]) {
    show(<Sokoban paused={paused} />);
    await untilStatus(paused ? 'paused' : 'playing');
  }
}

export async function aGamePlaysItself() {
  show(<Snake autoPlay />);
  await find('.gamelets[data-mode="autoplay"][data-status="playing"]');
}

export async function failuresReachTheHost() {
  const codes: GameErrorCode[] = [];
  const shared: Pick<
    GameProps<object, unknown, unknown, Summary, Record<string, string>, string>,
    'onError' | 'storageKey'
  > = {
    storageKey: 'k',
    onError: ({ code }) => codes.push(code),
  };
  const blocked = () => {
    throw new Error('Blocked');
  };
  const failures: [GameErrorCode, SlidingPuzzleProps][] = [
    ['storage-failed', { storage: { getItem: blocked, setItem: blocked } }],
    ['storage-unreadable', { storage: { getItem: () => '{', setItem: blocked } }],
    ['load-failed', { image: 'data:image/png,none' }],
    ['invalid-option', { size: 1 }],
  ];
  for (const [code, props] of failures) {
    clear();
    show(<SlidingPuzzle {...shared} {...props} />);
    await until(() => codes.includes(code), code);
  }
  await untilStatus('error');
}
