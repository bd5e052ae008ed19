import { encodeReplay, snake, sokoban, type GameErrorCode, type Replay } from '@gamelets/core';
import {
  SlidingPuzzle,
  Snake,
  Sokoban,
  StarWar,
  useGame,
  type AsyncGameStorage,
  type SlidingPuzzleHandle,
  type SnakeHandle,
  type SokobanHandle,
  type SokobanProgress,
  type StarWarHandle,
} from '@gamelets/react';
import { en } from '@gamelets/react/en';
import { zhCN } from '@gamelets/react/zh-CN';
import { createRef, useEffect, type ComponentProps } from 'react';
import { SLIDING_PUZZLE, SNAKE, SOKOBAN, STAR_WAR } from './messages';
import { OPTIONAL } from './optional-messages';
import { clear, find, main, press, same, show, until, untilStatus, untilText } from './page';

const SHORT = '#####\n#@$.#\n#####';
const LONG = '######\n#@ $.#\n######';
const RIGHT = { type: 'move', direction: 'right' } as const;
const UP = { type: 'move', direction: 'up' } as const;

export async function aTimedGameWaitsBehindAGate() {
  const ref = createRef<SnakeHandle>();
  const scope = createRef<HTMLDivElement>();
  const heard: unknown[] = [];
  show(
    <div ref={scope}>
      <button id="mine" />
      <Snake
        ref={ref}
        seed={1}
        timeLimitMs={1000}
        targetScore={50}
        theme="inherit"
        messages={{ ...SNAKE, ...OPTIONAL }}
        sounds={{ eat: false, won: false, lost: false }}
        hideParts={['footer', 'pad', 'keys']}
        disableCommands={['quit', 'watch', 'options', 'fullScreen']}
        focusScope={scope}
        share={({ score }) => `#${score}`}
        startScreen={({ start, best }) => (
          <button id="accept" onClick={start}>
            {best}
          </button>
        )}
        onEnd={({ outcome, reason }) => heard.push(outcome, reason)}
      />
    </div>,
  );
  (await find('#accept')).click();
  await untilStatus('playing');
  (await find('#mine')).focus();
  press('q');
  await untilStatus('lost');
  await untilText(OPTIONAL.timeUp);
  await untilText(OPTIONAL.share);
  same(
    [heard, main.querySelectorAll('[data-part="tools"], [data-intent="watch"]').length],
    [['lost', 'time'], 0],
  );
}

export async function theFirstModeOnOfferIsPlayed() {
  const [snakeRef, shipRef] = [createRef<SnakeHandle>(), createRef<StarWarHandle>()];
  show(
    <>
      <Snake ref={snakeRef} modes={['maze', 'rush', 'classic']} />
      <StarWar
        ref={shipRef}
        modes={['assault', 'classic']}
        messages={{ ...STAR_WAR, ...OPTIONAL }}
      />
    </>,
  );
  await untilText(OPTIONAL['star-war.assault']);
  same(
    [snakeRef, shipRef].map(({ current }) => current!.getState().state.mode),
    ['maze', 'assault'],
  );
}

export async function aCountdownEndsAPuzzle() {
  const ref = createRef<SlidingPuzzleHandle>();
  const heard: unknown[] = [];
  show(
    <SlidingPuzzle
      ref={ref}
      tiles={[1, 2, 3, 4, 5, 6, 0, 7, 8]}
      countdownMs={200}
      imagePosition={{ x: 0, y: 1 }}
      hideParts={['header', 'overlay']}
      onEvent={(event) => heard.push(event.type === 'slide' ? event.tile : event.type)}
      onEnd={({ outcome, reason }) => heard.push(outcome, reason)}
    />,
  );
  await untilStatus('playing');
  ref.current!.dispatch(UP);
  ref.current!.dispatch({ type: 'move', direction: 'left' });
  await untilStatus('lost');
  same(heard, ['blocked', 7, 'lost', 'time']);
}

export async function aCourseKeepsItsProgress() {
  const ref = createRef<SokobanHandle>();
  const collection = `${SHORT}\n\n${LONG}`;
  let kept: SokobanProgress = [];
  show(
    <Sokoban
      ref={ref}
      collection={collection}
      levelIndex={1}
      unlock="in-order"
      progress={[{ levelIndex: 0, board: SHORT, best: null }]}
      onProgress={(progress) => (kept = progress)}
    />,
  );
  await untilStatus('playing');
  ref.current!.dispatch(RIGHT, RIGHT);
  await until(() => kept.length === 2);
  same(kept, [
    { levelIndex: 0, board: SHORT, best: null },
    { levelIndex: 1, board: LONG, best: 2 },
  ]);
}

export async function aStoredSolutionGivesStars() {
  const ref = createRef<SokobanHandle>();
  const heard: unknown[] = [];
  show(
    <Sokoban
      ref={ref}
      collection={`${LONG}\nSolution\nrR`}
      onEnd={({ par, stars }) => heard.push(par, stars)}
    />,
  );
  await untilStatus('playing');
  ref.current!.dispatch(RIGHT, RIGHT);
  await untilStatus('won');
  same([heard, ref.current!.getState().best], [[2, 3], 2]);
}

type DivProps = Omit<ComponentProps<'div'>, 'ref' | 'onError' | 'children'>;

export async function aDivsPropsArePassedOn() {
  const props: DivProps = { id: 'mine', dir: 'rtl' };
  show(
    <>
      <Sokoban {...props} />
      <Sokoban onProgress={(event) => event.currentTarget} />
    </>,
  );
  await find('#mine.gamelets[dir="rtl"]');
}

export async function aDailyGameKeepsAStreak() {
  const values = new Map<string, string>();
  const asyncStorage: AsyncGameStorage = {
    getItem: async (key) => values.get(key),
    setItem: async (key, value) => values.set(key, value),
  };
  const days: unknown[] = [];
  for (const daily of ['2027-01-31', '2027-02-01']) {
    const ref = createRef<SnakeHandle>();
    clear();
    show(
      <Snake
        {...{ ref, daily, asyncStorage }}
        storageKey="k"
        tickMs={10}
        edges="walls"
        messages={OPTIONAL}
        onEnd={(result) => days.push(result.daily)}
      />,
    );
    await untilStatus('ready');
    ref.current!.start();
    await untilText(OPTIONAL.yourStreak.replace('{days}', String(days.length + 1)));
  }
  same(days, ['2027-01-31', '2027-02-01']);
}

export async function aChallengeIsWon() {
  const ref = createRef<SokobanHandle>();
  const left = { type: 'move', direction: 'left' } as const;
  let rival: Replay | undefined;
  show(<Sokoban ref={ref} level={LONG} onEnd={({ replay }) => (rival = replay)} />);
  await untilStatus('playing');
  ref.current!.dispatch(RIGHT, left, RIGHT, RIGHT);
  const challenge = encodeReplay(await until(() => rival));

  clear();
  show(<Sokoban ref={ref} challenge={challenge} messages={OPTIONAL} />);
  await untilStatus('playing');
  ref.current!.dispatch(RIGHT, RIGHT);
  await untilText(OPTIONAL.rivalBeaten.replace('{margin}', '2'));
}

function Gated({ heard }: { heard: unknown[] }) {
  const controller = useGame(
    sokoban,
    { level: SHORT },
    { hasStartScreen: true, onEvent: ({ type }) => heard.push(type) },
  );
  useEffect(
    () => controller.subscribe?.(({ best }) => best && heard.push(best)),
    [controller, heard],
  );
  const go = () => {
    controller.start();
    controller.dispatch(RIGHT);
  };
  return <Sokoban controller={controller} startScreen={<button id="go" onClick={go} />} />;
}

export async function aControllerIsHeard() {
  const heard: unknown[] = [];
  show(<Gated heard={heard} />);
  await untilStatus('ready');
  (await find('#go')).click();
  await untilStatus('won');
  same([heard.includes('push'), heard.includes(1)], [true, true]);
}

export async function aCallbackThatThrowsIsReported() {
  const ref = createRef<SokobanHandle>();
  const codes: GameErrorCode[] = [];
  const fail = () => {
    throw new Error('Mine');
  };
  show(<Sokoban ref={ref} level={SHORT} onStart={fail} onError={({ code }) => codes.push(code)} />);
  await untilStatus('playing');
  ref.current!.dispatch(RIGHT);
  await untilStatus('won');
  same(codes, ['callback-failed']);
}

export async function theHostWordsTheMessages() {
  const required: typeof zhCN = { ...SLIDING_PUZZLE, ...SNAKE, ...SOKOBAN, ...STAR_WAR };
  const translation: Partial<typeof en> = { ...required, ...OPTIONAL };
  same(
    Object.keys(translation).filter((key) => !(key in en && key in zhCN)),
    [],
  );
  show(
    <Snake
      messages={{ ...translation, dir: 'rtl' }}
      formatMessage={(key) => (key === `${snake.id}.title` ? 'Worm' : undefined)}
    />,
  );
  await untilText('Worm');
  await find('.gamelets[dir="rtl"]');
}
