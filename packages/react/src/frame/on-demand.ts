import { useEffect, useState } from 'react';
import type { Player } from '../player/contract';
import type { Frame } from './frame';
import { useLatest, useMountEffect, usePlayerState } from './hooks';

const IDLE_WAIT_MS = 1000;

/** `soon` fetches ahead, and keeps a failure to itself until the module is needed `now`. */
export type Need = 'now' | 'soon' | false | undefined;

/**
 * A module, once it has been needed and has arrived. Unlike `React.lazy` this neither suspends
 * nor throws into the host's tree: a failure is reported, and the player may try again for as long
 * as the module is needed. Each new `request` tries again too.
 */
export function useModule<Module>(
  player: Player,
  load: () => Promise<Module>,
  need: Need,
  request?: unknown,
): Module | undefined {
  const [module, setModule] = useState<Module>();
  const latestLoad = useLatest(load);
  const lack = module ? undefined : need;
  useEffect(() => {
    if (!lack) return;
    let isWanted = true;
    function retry(): void {
      player.clearFailure(retry);
      latestLoad.current().then(
        (arrived) => isWanted && setModule(arrived),
        (error) => {
          if (isWanted && lack === 'now')
            player.report(error, { topic: 'download', owner: retry, retry });
        },
      );
    }
    retry();
    return () => {
      isWanted = false;
      player.clearFailure(retry);
    };
  }, [player, lack, latestLoad, request]);
  return module;
}

/** What a game's player may soon want. It is fetched at the first focus, or when it is asked for. */
export function useTools<Module>(
  { player, wasFocused }: Frame,
  load: () => Promise<Module>,
  request?: unknown,
): Module | undefined {
  return useModule(player, load, request ? 'now' : wasFocused && 'soon', request);
}

/** Tools that hold effects, which are wanted too when a game runs that never had focus. */
export function useToolsWhenRunning<Module>(
  frame: Frame,
  load: () => Promise<Module>,
  request?: unknown,
): Module | undefined {
  const isRunning = usePlayerState(
    frame.player,
    ({ status }, { mode }) => status === 'playing' || mode.kind !== 'play',
  );
  return useTools({ ...frame, wasFocused: frame.wasFocused || isRunning }, load, request);
}

/** Holds the clock while the board can't be drawn: nobody can dodge what isn't there to see. */
export function useWaitForArt(player: Player, lacksArt: boolean): void {
  useMountEffect(() => {
    player.setWaitingForArt(lacksArt);
    return () => player.setWaitingForArt(false);
  }, [player, lacksArt]);
}

/** Fetches at idle after the first focus, so that play can go on offline. A failure can wait. */
export function usePrefetch(
  { wasFocused }: Frame,
  loads: readonly (() => Promise<unknown>)[],
): void {
  const latest = useLatest(loads);
  useEffect(() => {
    if (!wasFocused) return;
    const fetchAll = (): void => latest.current.forEach((load) => void load().catch(() => {}));
    // Safari has no idle callbacks.
    if (!window.requestIdleCallback) {
      const timer = setTimeout(fetchAll, IDLE_WAIT_MS);
      return () => clearTimeout(timer);
    }
    const idle = requestIdleCallback(fetchAll, { timeout: IDLE_WAIT_MS });
    return () => cancelIdleCallback(idle);
  }, [wasFocused, latest]);
}
