export const SNAKE_MESSAGES = {
  'snake.title': 'Snake',
  'snake.help': 'Eat to grow, and don’t bite yourself.',
  'snake.keys': 'Enter starts, the arrow keys steer, Escape pauses.',
  'snake.board': 'Snake board',
  'snake.score': 'Score',
  'snake.verdict': 'Score: {score}',
  'snake.length': 'Length',
  'snake.ate': 'Score {score}, length {length}',
  'snake.red': 'Grow',
  'snake.blue': 'Grow, turn blue',
  'snake.white': 'Shrink by 2',
  'snake.green': 'Back to 3',
};
