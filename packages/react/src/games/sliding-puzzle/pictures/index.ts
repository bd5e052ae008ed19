import { CANAL } from './canal';
import { FOX } from './fox';
import { REEF } from './reef';
import { ROCKET } from './rocket';
import { TOUCAN } from './toucan';

export type { Layer } from './shapes';
export { nameInTurn, turnAfterWin } from './turns';

/** Pictures by id, back to front. Each square of a 5×5 cut holds something of its own. */
export const PICTURES = { reef: REEF, rocket: ROCKET, canal: CANAL, toucan: TOUCAN, fox: FOX };
