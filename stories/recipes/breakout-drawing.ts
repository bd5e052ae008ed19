import { BALL_RADIUS, BRICK, FIELD, PADDLE, rowOf, type State } from './breakout-rules';

const ROW_COLORS = ['#f0527a', '#ff8a4c', '#f5c033', '#3ec98a', '#35aee8', '#8b7bff'];
const FIRE = '#ff6a2b';
const GAP = 18;
const FADE_TICKS = 22;
const TRAIL_TICKS = 7;

function fillBrick(context: CanvasRenderingContext2D, brick: number, inset: number): void {
  const x = (brick % BRICK.columns) * BRICK.width;
  const y = BRICK.top + rowOf(brick) * BRICK.height;
  context.fillStyle = ROW_COLORS[rowOf(brick)];
  context.beginPath();
  context.roundRect(x + inset, y + inset, BRICK.width - 2 * inset, BRICK.height - 2 * inset, 45);
  context.fill();
}

/** The rival's paddle and ball in outline. */
function drawGhost(context: CanvasRenderingContext2D, { paddleX, ball, outcome }: State): void {
  if (outcome !== 'playing') return;
  context.save();
  context.globalAlpha = 0.55;
  context.lineWidth = 24;
  context.setLineDash([50, 35]);
  context.beginPath();
  context.arc(ball.x, ball.y, BALL_RADIUS, 0, 2 * Math.PI);
  context.roundRect(paddleX - PADDLE.width / 2, PADDLE.y, PADDLE.width, PADDLE.height, 65);
  context.stroke();
  context.restore();
}

/** The context comes cleared, with the theme's text colour as its fill and stroke. */
export function draw(
  context: CanvasRenderingContext2D,
  state: State,
  previous: State,
  progress: number,
  { rival }: { rival?: { state: State } },
): void {
  const { ball, bricks, broken, lives } = state;
  const between = (from: number, to: number): number => from + (to - from) * progress;
  // A new ball doesn't fly back from where the last was lost.
  const from = lives === previous.lives ? previous.ball : ball;
  const [x, y] = [between(from.x, ball.x), between(from.y, ball.y)];

  context.globalAlpha = 0.06;
  context.fillRect(0, 0, FIELD.width, FIELD.height);
  if (rival) drawGhost(context, rival.state);

  context.globalAlpha = 1;
  const paddleLeft = between(previous.paddleX, state.paddleX) - PADDLE.width / 2;
  context.beginPath();
  context.roundRect(paddleLeft, PADDLE.y, PADDLE.width, PADDLE.height, PADDLE.height);
  context.fill();

  if (state.mode === 'fireball') context.fillStyle = context.strokeStyle = FIRE;
  context.globalAlpha = state.mode === 'fireball' ? 0.45 : 0.18;
  context.lineCap = 'round';
  context.lineWidth = 1.5 * BALL_RADIUS;
  context.beginPath();
  context.moveTo(x, y);
  context.lineTo(x - ball.dx * TRAIL_TICKS, y - ball.dy * TRAIL_TICKS);
  context.stroke();

  context.globalAlpha = 1;
  context.beginPath();
  if (lives > 0) context.arc(x, y, BALL_RADIUS, 0, 2 * Math.PI);
  context.fill();

  for (const brick of bricks) fillBrick(context, brick, GAP);
  if (broken && broken.age < FADE_TICKS && state.outcome === 'playing') {
    context.globalAlpha = 1 - broken.age / FADE_TICKS;
    fillBrick(context, broken.brick, GAP - 4 * broken.age);
  }
}
