export const CHALLENGE_MESSAGES = {
  rival: 'Rival',
  rivalToBeat: 'A challenge! Your rival scored {score}.',
  rivalScore: 'Rival: {score}',
  rivalWon: 'Your rival wins',
  tie: 'It’s a tie!',
  rivalBeaten: 'You beat your rival by {margin}!',
  rivalAhead: 'Your rival won by {margin}.',
  rivalTied: 'You and your rival tied.',
  rivalUnfinished: 'You finished, and your rival didn’t!',
  rivalFinished: 'Your rival finished, and won.',
  rivalUnaided: 'Your rival needed no help, and won.',
  challengeFailed:
    'This challenge can’t be played. Its link may be cut short, or for another game.',
};
