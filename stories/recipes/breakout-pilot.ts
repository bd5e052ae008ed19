import { aimAt, FIELD, PADDLE, type Move, type State } from './breakout-rules';

/** Follows the ball, and meets it with another part of the paddle as the score changes. */
export function pilot({ ball, score }: State): Move[] {
  if (ball.dy === 0) return [{ type: 'serve' }];
  const offset = (((score % 5) - 2) * PADDLE.width) / 6;
  return [aimAt((ball.x + offset) / FIELD.width)];
}
