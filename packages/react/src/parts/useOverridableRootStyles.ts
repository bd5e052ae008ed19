import type { Player } from '../player/contract';
import { useIsomorphicLayoutEffect } from './hooks';
import { makeRootOverridable } from './overridable-root';

export function useOverridableRootStyles(player: Player, hasClass: boolean): void {
  useIsomorphicLayoutEffect(() => {
    if (hasClass && player.element) makeRootOverridable(player.element);
  }, [player, hasClass]);
}
