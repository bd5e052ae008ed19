import type { Player } from '../contract';
import { listen, together, type CleanUp } from '../listen';

/**
 * Calls `look` whenever another tab may have saved: as it writes to `localStorage`, and for any
 * store as the player comes back to this tab, from the back/forward cache too, or resumes.
 */
export function watchOtherTabs(player: Player, look: () => void): CleanUp {
  let stopListening: CleanUp | undefined;

  /** Only a game in sight listens, so one that is unmounted leaves nothing on the page. */
  function setListening(isSeen: boolean): void {
    stopListening?.();
    stopListening = undefined;
    if (!isSeen) return;
    const view = player.element?.ownerDocument.defaultView ?? window;
    stopListening = together(
      listen(view, 'focus', look),
      listen(view, 'storage', ({ key }: StorageEvent) => {
        const { storageKey, storage } = player.getSettings();
        if (storage || key === storageKey) look();
      }),
    );
  }

  setListening(player.getState().isSeen);
  return together(
    () => setListening(false),
    player.subscribe(({ isSeen, status }, previous) => {
      const hasResumed = status === 'playing' && previous.status === 'paused';
      if (isSeen !== previous.isSeen) setListening(isSeen);
      if (hasResumed || (isSeen && !previous.isSeen)) look();
    }),
  );
}
