import { search } from '#core/games/sokoban/solver/search';
import { serve } from '../../shell/hints/serve';

serve(search);
