import { useEffect, useRef, type DOMAttributes, type PointerEvent } from 'react';
import { FIELD_WIDTH, SHIP_SPEED } from '@gamelets/core/internal/games/star-war/field';
import { capture } from '../../input/pointer';
import { hold, type StarWarHost } from './kit';

interface Press {
  readonly id: number;
  /** Where the pointer is, across the field. */
  x: number;
  heading?: 'left' | 'right';
}

function fieldXOf({ currentTarget, clientX }: PointerEvent): number {
  const { left, width } = (currentTarget.firstChild as Element).getBoundingClientRect();
  return ((clientX - left) / width) * FIELD_WIDTH;
}

/** Props by which the ship follows a pressed pointer and fires, using the same controls as keys. */
export function usePointerPilot({ engine }: StarWarHost): DOMAttributes<Element> {
  const pressed = useRef<Press>(undefined);
  useEffect(
    () =>
      engine.subscribe(({ state }) => {
        const press = pressed.current;
        if (!press) return;
        const gap = press.x - state.ship.x;
        const heading = gap > SHIP_SPEED ? 'right' : gap < -SHIP_SPEED ? 'left' : undefined;
        if (heading === press.heading) return;
        engine.play([...hold(press.heading, false), ...hold(heading, true)]);
        press.heading = heading;
      }),
    [engine],
  );
  return {
    onPointerDown(event) {
      if (pressed.current || !capture(event)) return;
      pressed.current = { id: event.pointerId, x: fieldXOf(event) };
      engine.play(hold('fire', true));
    },
    onPointerMove(event) {
      if (pressed.current?.id === event.pointerId) pressed.current.x = fieldXOf(event);
    },
    onLostPointerCapture(event) {
      const press = pressed.current;
      if (press?.id !== event.pointerId) return;
      pressed.current = undefined;
      engine.play([...hold(press.heading, false), ...hold('fire', false)]);
    },
  };
}
