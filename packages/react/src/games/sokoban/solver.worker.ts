import { search } from '@gamelets/core/internal/games/sokoban/solver/search';
import { serve } from '../../features/hints/serve';

serve(search);
