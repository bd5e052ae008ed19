import { search } from '@gamelets/core/internal/games/sokoban/solver/search';
import { serve } from '../../shell/hints/serve';

serve(search);
