import { GameError, type Game, type Summary } from '@gamelets/core';
import { useEffect, useLayoutEffect, useMemo, useRef, type MutableRefObject } from 'react';
import { useStore } from 'zustand';
import { createEngine } from './engine';
import type { Engine, EngineState, Guest, Source } from './engine-types';
import type { GameController, GameSettings, GameSnapshot } from './types';

/** React 18 warns of a layout effect on the server. */
export const useMountEffect = typeof document === 'undefined' ? useEffect : useLayoutEffect;

/** For effects that must see new props without running again. */
export function useLatest<Value>(value: Value): MutableRefObject<Value> {
  const latest = useRef(value);
  useMountEffect(() => {
    latest.current = value;
  });
  return latest;
}

/** Options are compared by value, so that inline objects never reset a game. */
export function keyOf(value: unknown): string {
  try {
    return JSON.stringify(value instanceof GameError ? value.message : value);
  } catch {
    return 'not JSON';
  }
}

/** The engine of `controller` if there is one; otherwise the caller's own. */
export function useEngine<O, S, A, M extends Summary>(
  game: Game<O, S, A, M>,
  source: Source<O>,
  settings: GameSettings<O, A, M>,
  controller?: GameController<O, S, A, M>,
  firstGuest?: Guest<S>,
): Engine<O, S, A, M> {
  const engine = useMemo(
    () =>
      (controller?.internal as Engine<O, S, A, M> | undefined) ??
      createEngine(game, source, settings, firstGuest),
    // eslint-disable-next-line react-hooks/exhaustive-deps -- later values arrive by the effects below
    [game.id, controller],
  );
  const own = controller ? undefined : engine;
  const { paused, storageKey } = settings;

  useMountEffect(() => own?.open(source, settings, keyOf(source) + keyOf(storageKey)));
  useMountEffect(() => own?.connect(), [own]);
  useMountEffect(() => {
    if (paused !== undefined) own?.setPaused(paused);
  }, [own, paused]);
  return engine;
}

/** For arrays and plain objects. zustand's own also compares iterables, at four times the size. */
function isShallowEqual(a: unknown, b: unknown): boolean {
  const kind = (a as object | undefined)?.constructor;
  if ((kind !== Array && kind !== Object) || kind !== (b as object | undefined)?.constructor)
    return false;
  const entries = Object.entries(a as object);
  return (
    entries.length === Object.keys(b as object).length &&
    entries.every(([key, value]) => Object.is(value, (b as Record<string, unknown>)[key]))
  );
}

export function useEngineState<O, S, A, M extends Summary, Selected>(
  engine: Engine<O, S, A, M>,
  selector: (state: EngineState<O, S, A, M>) => Selected,
): Selected {
  const last = useRef<[state: unknown, selector: unknown, selected: Selected] | []>([]);
  return useStore(engine, (state) => {
    const [lastState, lastSelector, selected] = last.current;
    // React asks twice for one state, and loops if the answers are different objects.
    if (state !== lastState || selector !== lastSelector) {
      const next = selector(state);
      last.current = [
        state,
        selector,
        isShallowEqual(selected, next) ? (selected as Selected) : next,
      ];
    }
    return last.current[2] as Selected;
  });
}

/**
 * Runs any `Game`, clock included, without an interface. The controller never changes and never
 * re-renders its caller: read from it with `useGameState`. If the game's setup has a `seed` that
 * `options` leaves out, each new game draws one.
 */
export function useGame<O, S, A, M extends Summary>(
  game: Game<O, S, A, M>,
  options?: NoInfer<O>,
  settings: GameSettings<NoInfer<O>, NoInfer<A>, NoInfer<M>> = {},
): GameController<O, S, A, M> {
  return useEngine(game, options ?? ({} as O), settings).controller;
}

/** Reads from a game, and re-renders only when the selection changes, compared shallowly. */
export function useGameState<O, S, A, M extends Summary, Selected = GameSnapshot<S, M>>(
  controller: GameController<O, S, A, M>,
  selector?: (snapshot: GameSnapshot<S, M>) => Selected,
): Selected {
  return useEngineState(controller.internal as Engine<O, S, A, M>, ({ snapshot }) =>
    selector ? selector(snapshot) : (snapshot as Selected),
  );
}
