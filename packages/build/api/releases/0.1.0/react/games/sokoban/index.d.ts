import { b as SokobanProps, S as SokobanHandle } from '../../props-DDbvn4DE.js';
export { a as SokobanMessages } from '../../props-DDbvn4DE.js';
import * as react from 'react';
import '../../../core/games/sokoban/index.js';
import '../../../core/games/sokoban/generator/index.js';
import '../../all-messages-BSVbKfC_.js';
import '../../../core/index.js';
import '../../kit-CViwXdP9.js';

/** Push every box onto a goal. */
declare const Sokoban: react.ForwardRefExoticComponent<SokobanProps & react.RefAttributes<SokobanHandle>>;

export { Sokoban, SokobanHandle, SokobanProps };
