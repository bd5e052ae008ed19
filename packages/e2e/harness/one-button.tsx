// A host's own game with one control, which counts its presses in real time.
import { timed } from '@gamelets/core';
import { defineGame, GameFrame } from '@gamelets/react/frame';
import { forwardRef, useMemo } from 'react';

const rules = timed({
  id: 'one-button',
  rulesVersion: 1,
  best: 'highest',
  setup: () => ({}),
  init: () => ({ ticks: 0, presses: 0 }),
  tickMs: () => 50,
  reduce: (state, { type }) =>
    type === 'tick'
      ? { ...state, ticks: state.ticks + 1 }
      : { ...state, presses: state.presses + 1 },
  parseAction: () => ({ type: 'press' }),
  summary: ({ presses }) => ({ outcome: 'playing', score: presses }),
});

/** `pointer` goes into the definition, and the other props to the frame. */
export const OneButton = forwardRef(function OneButton({ pointer, ...props }, ref) {
  const definition = useMemo(
    () =>
      defineGame({
        game: rules,
        messages: { title: 'One button' },
        controls: { press: { keys: ['Space'], label: 'Press', press: { type: 'press' } } },
        canvas: { width: 200, height: 200, draw: () => {} },
        pointer,
      }),
    [pointer],
  );
  return <GameFrame definition={definition} {...props} ref={ref} />;
});
