import { createContext, useContext, useMemo } from 'react';
import { useIsomorphicLayoutEffect } from '../parts/hooks';
import type { HostInput } from '../player/config';
import type { Player } from '../player/contract';
import { createPlayer } from '../player/player';

/** A player from an earlier mount, to go on with. A custom element that returns to a page has one. */
export const KeptPlayer = /* @__PURE__ */ createContext<Player | undefined>(undefined);

/**
 * A player that lasts as long as the calling component, or a `borrowed` one whose owner keeps it.
 * It begins with `first`, and gets `given` after each render.
 */
export function useMountedPlayer(
  first: HostInput,
  given: Partial<HostInput>,
  borrowed?: Player,
): Player {
  const kept = useContext(KeptPlayer);
  const player = useMemo(
    () => borrowed ?? (kept?.game.id === first.definition.game.id ? kept : createPlayer(first)),
    // eslint-disable-next-line react-hooks/exhaustive-deps -- later values arrive by `configure`
    [first.definition.game.id, borrowed],
  );
  useIsomorphicLayoutEffect(() => player.configure(given));
  useIsomorphicLayoutEffect(() => (borrowed ? undefined : player.connect()), [player, borrowed]);
  return player;
}
