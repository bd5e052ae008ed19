// Fetched once the game has had focus.
export { Settings } from './Settings';
export { Thumbnails } from './Thumbnails';
export { animateBoard } from './effects';
export { keepPhoto } from './keep-photo';
