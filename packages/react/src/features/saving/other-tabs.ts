import type { Player } from '../../player/contract';
import { listen, together, type CleanUp } from '../../player/listen';
import { onLateWrite } from './late-writes';

/**
 * Calls `look` whenever another tab may have saved: as it writes to `localStorage`, and for any
 * store as the player comes back to this tab, from the back/forward cache too, resumes or asks for
 * help. A game that has left this page counts as another tab.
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
      onLateWrite(player.getSettings().storageKey, look),
    );
  }

  setListening(player.getState().isSeen);
  return together(
    () => setListening(false),
    player.subscribe(({ isSeen, status, help }, previous) => {
      const hasResumed = status === 'playing' && previous.status === 'paused';
      const wantsHelp = help && !previous.help;
      if (isSeen !== previous.isSeen) setListening(isSeen);
      if (hasResumed || wantsHelp || (isSeen && !previous.isSeen)) look();
    }),
  );
}
