import { search } from '@gamelets/core/internal/games/sliding-puzzle/solver/search';
import { serve } from '../../features/hints/serve';

serve(search);
