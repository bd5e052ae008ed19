// Fetched when sound is first turned on, or a gamepad is first connected.
import type { Feature } from '../frame/frame';
import { watchGamepads } from '../input/gamepad';

export { playSounds } from './sound/sounds';

export const readGamepads: Feature = (player, getFrame) => watchGamepads(player, getFrame().router);
