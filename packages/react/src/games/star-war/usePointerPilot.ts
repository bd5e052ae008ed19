import type { StarWarControl } from '@gamelets/core/star-war';
import { useEffect, useRef, type DOMAttributes, type PointerEvent } from 'react';
import { FIELD_WIDTH, SHIP_SPEED } from '#core/games/star-war/field';
import { capture } from '../../input/pointer';
import type { StarWarHost } from './kit';

interface Press {
  readonly pointerId: number;
  /** Where the pointer is, across the field. */
  x: number;
  heading?: StarWarControl;
}

function fieldXOf({ currentTarget, clientX }: PointerEvent): number {
  const { left, width } = (currentTarget.firstChild as Element).getBoundingClientRect();
  return ((clientX - left) / width) * FIELD_WIDTH;
}

function hold(
  { play }: StarWarHost['engine'],
  control: StarWarControl | undefined,
  isDown: boolean,
): void {
  if (control) play([{ type: isDown ? 'press' : 'release', control }]);
}

/** Props by which the ship follows a pressed pointer and fires, using the same controls as keys. */
export function usePointerPilot({ engine }: StarWarHost): DOMAttributes<Element> {
  const press = useRef<Press>(undefined);
  useEffect(
    () =>
      engine.subscribe(({ state }) => {
        if (!press.current) return;
        const gap = press.current.x - state.ship.x;
        const heading = gap > SHIP_SPEED ? 'right' : gap < -SHIP_SPEED ? 'left' : undefined;
        if (heading === press.current.heading) return;
        hold(engine, press.current.heading, false);
        hold(engine, (press.current.heading = heading), true);
      }),
    [engine],
  );
  return {
    onPointerDown(event) {
      if (press.current || !capture(event)) return;
      press.current = { pointerId: event.pointerId, x: fieldXOf(event) };
      hold(engine, 'fire', true);
    },
    onPointerMove(event) {
      if (press.current?.pointerId === event.pointerId) press.current.x = fieldXOf(event);
    },
    onLostPointerCapture(event) {
      if (press.current?.pointerId !== event.pointerId) return;
      const { heading } = press.current;
      press.current = undefined;
      hold(engine, heading, false);
      hold(engine, 'fire', false);
    },
  };
}
