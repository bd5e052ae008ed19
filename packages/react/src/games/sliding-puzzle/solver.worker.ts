import { search } from '@gamelets/core/internal/games/sliding-puzzle/solver/search';
import { serve } from '../../shell/hints/serve';

serve(search);
