import { search } from '#core/games/sliding-puzzle/solver/search';
import { serve } from '../../shell/hints/serve';

serve(search);
