import '@gamelets/elements/sliding-puzzle';
import '@gamelets/elements/snake';
import '@gamelets/elements/sokoban';
import '@gamelets/elements/star-war';
import '@gamelets/elements';
import type {
  SlidingPuzzleElement,
  SnakeElement,
  SokobanElement,
  StarWarElement,
} from '@gamelets/elements';
import { en } from '@gamelets/elements/en';
import { zhCN } from '@gamelets/elements/zh-CN';
import { same, until } from './page';

const SHORT = '#####\n#@$.#\n#####';
const LONG = '######\n#@ $.#\n######';
const RIGHT = { type: 'move', direction: 'right' } as const;

const holder = document.body.appendChild(document.createElement('section'));

function place<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: string,
  children = '',
) {
  holder.innerHTML = `<${tag} ${attributes}>${children}</${tag}>`;
  return holder.querySelector(tag)!;
}

const partOf = (element: Element, name: string) =>
  until(() => element.shadowRoot!.querySelector<HTMLElement>(`[part~="${name}"]`), name);

export function everyAttributeIsWatched() {
  const shared = [
    ...['seed', 'daily', 'challenge', 'share', 'paused', 'auto-play', 'auto-focus', 'storage-key'],
    ...['default-save', 'replay', 'theme', 'hide-parts', 'disable-commands', 'sound'],
  ];
  const realTime = [...shared, 'mode', 'modes', 'time-limit-ms', 'target-score'];
  const puzzle = [...shared, 'hints', 'allow-files', 'countdown-ms'];
  const levels = [
    'level',
    'collection',
    'difficulty',
    'level-index',
    'default-level-index',
    'unlock',
  ];
  const attributes = {
    'gamelets-snake': [...realTime, 'size', 'tick-ms', 'edges', 'food'],
    'gamelets-star-war': [...realTime, 'lives'],
    'gamelets-sliding-puzzle': [...puzzle, 'size', 'image', 'numbers'],
    'gamelets-sokoban': [...puzzle, ...levels, 'cell-size'],
  };
  for (const [tag, names] of Object.entries(attributes)) {
    const watched: string[] = Reflect.get(customElements.get(tag)!, 'observedAttributes');
    same(
      names.filter((name) => !watched.includes(name)),
      [],
    );
  }
}

export async function theSnakeHasThePagesScreens() {
  const element: SnakeElement = place(
    'gamelets-snake',
    'size="7" tick-ms="10" edges="walls" seed="1"',
    '<button slot="start">Go</button><p slot="end"></p>',
  );
  element.messages = { ...en, 'snake.score': 'Apples' };
  const heard: string[] = [];
  element.addEventListener('gamelets-start', () => heard.push('start'));
  element.addEventListener(
    'gamelets-event',
    ({ detail }) => detail.type === 'crash' && heard.push(detail.into),
  );
  element.addEventListener('gamelets-end', ({ detail }) => heard.push(detail.outcome));
  await until(() => element.querySelector('button')!.assignedSlot);
  element.game!.start();
  await until(() => element.querySelector('p')!.assignedSlot);
  same(heard, ['start', 'wall', 'lost']);
  same((await partOf(element, 'stat')).textContent?.includes('Apples'), true);
}

export async function starWarPausesAndQuitsOnAPage() {
  const element: StarWarElement = place('gamelets-star-war', 'lives="5" theme="dark"');
  const heard: unknown[] = [];
  const onPause = ({ detail }: CustomEvent<boolean>) => heard.push(detail);
  element.addEventListener('gamelets-paused-change', onPause);
  element.addEventListener('gamelets-quit', () => heard.push('quit'));
  await until(() => element.game!.getState().status === 'ready');
  (await partOf(element, 'primary')).click();
  await until(() => element.game!.getState().status === 'playing');
  element.game!.pause();
  element.removeEventListener('gamelets-paused-change', onPause);
  (
    await until(() => element.shadowRoot!.querySelector<HTMLElement>('[data-intent="quit"]'))
  ).click();
  same([heard, element.game!.getState().summary.lives], [[true, 'quit'], 5]);
}

export async function sokobanTellsThePageOfProgress() {
  const element: SokobanElement = place('gamelets-sokoban', 'unlock="in-order"');
  element.collection = `${LONG}\n\n${SHORT}`;
  element.messages = zhCN;
  const heard = new Map<string, unknown>();
  element.addEventListener('gamelets-score-change', ({ detail }) =>
    heard.set(`score ${detail}`, true),
  );
  element.addEventListener('gamelets-save', ({ detail }) => heard.set('save', detail.game));
  element.addEventListener('gamelets-progress', ({ detail }) => heard.set('best', detail[0].best));
  element.addEventListener('gamelets-level-change', ({ detail }) => heard.set('level', detail));
  await until(() => element.game!.getState().status === 'playing');
  element.game!.dispatch(RIGHT);
  element.game!.dispatch(RIGHT);
  await until(() => heard.has('best'));
  (await partOf(element, 'primary')).click();
  await until(() => heard.has('level'));
  same(
    ['score 2', 'save', 'best', 'level'].map((name) => heard.get(name)),
    [true, 'sokoban', 2, 1],
  );
}

export async function aBadAttributeIsNamed() {
  const element: SlidingPuzzleElement = place('gamelets-sliding-puzzle', 'countdown-ms="soon"');
  const codes: string[] = [];
  element.addEventListener('gamelets-error', ({ detail }) => codes.push(detail.code));
  same((await partOf(element, 'error')).textContent?.includes('countdown-ms'), true);
  same(codes, ['invalid-option']);
  element.remove();
  await until(() => element.game === null);
}
