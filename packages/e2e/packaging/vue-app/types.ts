// Compiled with no React types installed, and with the package's declarations checked too.
import '@gamelets/elements';
import type { SnakeElement } from '@gamelets/elements/snake';
import { zhCN } from '@gamelets/elements/zh-CN';

const snake: SnakeElement = document.createElement('gamelets-snake');
snake.size = { rows: 10, columns: 12 };
snake.messages = zhCN;
snake.game?.restart({ edges: 'walls' });
snake.addEventListener('gamelets-end', ({ detail }) => detail.score.toFixed());
snake.addEventListener('gamelets-error', ({ detail }) => detail.code === 'invalid-option');
snake.addEventListener('click', ({ clientX }) => clientX);
// @ts-expect-error A number of milliseconds.
snake.tickMs = 'fast';
// @ts-expect-error A score is a number.
snake.addEventListener('gamelets-score-change', ({ detail }) => detail.length);
// @ts-expect-error Only puzzles undo.
snake.game?.undo();

const sokoban = document.querySelector('gamelets-sokoban');
sokoban?.addEventListener('gamelets-level-change', ({ detail }) => detail + 1);
sokoban?.game?.undo();
