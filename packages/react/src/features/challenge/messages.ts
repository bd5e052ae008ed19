export const CHALLENGE_MESSAGES = {
  rival: 'Rival',
  rivalToBeat: 'A challenge! Your rival scored {score}.',
  rivalBeaten: 'You beat your rival by {margin}!',
  rivalAhead: 'Your rival won by {margin}.',
  rivalTied: 'You and your rival tied.',
  rivalUnfinished: 'You finished, and your rival didn’t!',
  rivalFinished: 'Your rival finished, and won.',
  challengeFailed:
    'This challenge can’t be played. Its link may be cut short, or for another game.',
};
