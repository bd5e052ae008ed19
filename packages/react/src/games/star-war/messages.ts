export const STAR_WAR_MESSAGES = {
  'star-war.title': 'StarWar',
  'star-war.help': 'Stop the fleet before it crosses the line.',
  'star-war.keys': 'Enter starts, the arrow keys move, Space fires, Escape pauses.',
  'star-war.board': 'StarWar field',
  'star-war.fire': 'Fire',
  'star-war.level': 'LEVEL',
  'star-war.score': 'SCORE',
  'star-war.lives': 'LIFE',
  'star-war.verdict': 'Score: {score}',
  'star-war.banner': 'LEVEL {level}',
  'star-war.progress': 'Level {level}, score {score}, lives {lives}',
};
