import { usePlayerState } from '../../parts/hooks';
import { useChoice } from '../../frame/useChoice';
import type { Player } from '../../player/contract';
import type { SlidingPuzzleNumbers as Numbers } from './Board';

/** What tiles show. The player's choice is remembered for as long as the host's stays the same. */
export function useNumbers(player: Player, given?: Numbers): [Numbers, (choice: Numbers) => void] {
  const over = given ?? null;
  const kept = Object(usePlayerState(player, (_, { remembered }) => remembered.numbers));
  const holds = kept.over === over && ['on', 'off', 'only'].includes(kept.choice);
  const [numbers, setNumbers] = useChoice<Numbers>(holds ? kept.choice : (given ?? 'on'));
  return [
    numbers,
    (choice) => {
      setNumbers(choice);
      if (player.getSettings().storageKey) player.remember('numbers', { over, choice });
    },
  ];
}
