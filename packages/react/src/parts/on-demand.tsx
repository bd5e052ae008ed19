import { useEffect, useState, type ComponentType, type ReactElement } from 'react';
import { withModule } from '../player/on-demand';
import { usePlayer } from './context';
import { useIsomorphicLayoutEffect, useLatest, usePlayerState } from './hooks';

/** `soon` fetches ahead, and keeps a failure to itself until the module is needed `now`. */
export type Need = 'now' | 'soon' | false | undefined;

/**
 * A module, once it has been needed and has arrived. Unlike `React.lazy` this neither suspends nor
 * throws into the host's tree. After a failure, asking for a panel tries again, as the notice does.
 */
export function useModule<Module>(
  load: () => Module | Promise<Module>,
  need: Need,
): Module | undefined {
  const player = usePlayer();
  const [arrived, setArrived] = useState<{ module: Module }>();
  const latestLoad = useLatest(load);
  const lack = arrived ? undefined : need;
  const request = usePlayerState(({ panel }) => [lack && panel])[0];
  useEffect(() => {
    if (!lack) return;
    const isOptional = lack === 'soon';
    return withModule(player, latestLoad.current, (module) => setArrived({ module }), {
      isOptional,
    });
  }, [player, lack, latestLoad, request]);
  return arrived?.module;
}

/** A component that is fetched when it is first rendered, and is nothing until then. */
export function lazyPart(load: () => Promise<ComponentType>): ComponentType {
  return function LazyPart(): ReactElement | null {
    const Part = useModule(load, 'now');
    return Part ? <Part /> : null;
  };
}

/** Holds the clock while the board can't be drawn: nobody can dodge what isn't there to see. */
export function useWaitForArt(lacksArt: boolean): void {
  const player = usePlayer();
  useIsomorphicLayoutEffect(() => {
    player.setWaitingForArt(lacksArt);
    return () => player.setWaitingForArt(false);
  }, [player, lacksArt]);
}
