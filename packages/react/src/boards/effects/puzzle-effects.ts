import type { Direction } from '@gamelets/core';
import type { WithParts } from '../../parts/context';
import type { Player } from '../../player/contract';
import type { GameTypes, Steered } from '../../player/game-types';
import { together, type CleanUp } from '../../player/listen';
import { prefersReducedMotion } from '../../player/reduced-motion';
import type { Signal } from '../../player/requests';
import { shownState } from '../../player/state';
import { createScene, type Scene } from './scene';

/** How a puzzle's board answers what happens on it, given the state after it. */
export interface PuzzleEffects<T extends GameTypes> {
  onEvents(scene: Scene, events: readonly T['event'][], state: T['state']): void;
  /** A tap on a square that can't be reached has no direction. */
  onBlocked(scene: Scene, direction: Direction | undefined, state: T['state']): void;
}

/** Runs a puzzle's effects. They are the browser's own animations, so React renders nothing. */
export function showEffects<T extends Steered>(
  effects: PuzzleEffects<T>,
): (player: Player<WithParts<T>>) => CleanUp {
  return (player) => {
    const running = new Set<Animation>();
    let request = 0;

    function show(signal: Signal<T>): void {
      const board = player.element?.querySelector<SVGElement>('[data-part=board] svg');
      if (!board) return;
      const isClassic = player.getState().props.theme === 'classic';
      const scene = createScene(board, running, { isClassic, isStill: prefersReducedMotion() });
      const state = shownState(player.getState());
      if (signal.type === 'events') effects.onEvents(scene, signal.events, state);
      if (signal.type === 'blocked') effects.onBlocked(scene, signal.actions[0]?.direction, state);
    }

    function stop(): void {
      if (request) cancelAnimationFrame(request);
      running.forEach((animation) => animation.cancel());
    }

    return together(
      player.onSignal((signal) => {
        if (signal.type === 'newRun' || signal.type === 'rewind') return stop();
        // A host's tests may run in jsdom, which has no animations.
        if (!player.element?.animate) return;
        if (signal.type !== 'events' && signal.type !== 'blocked') return;
        // By the next frame React has drawn the move. Of several in one frame, the last is shown.
        cancelAnimationFrame(request);
        request = requestAnimationFrame(() => show(signal));
      }),
      stop,
    );
  };
}
