import { useEffect } from 'react';
import { useLatest } from '../store/hooks';
import { titleOf, verdictOf } from './Overlay';
import type { Host } from './useHost';

/** Turns each change in the player's own game into an announcement and a sound. */
export function useNarration(host: Host): void {
  const latest = useLatest(host);
  const { engine, voice } = host;
  useEffect(
    () =>
      engine.subscribe((after, before) => {
        const { kit, t } = latest.current;
        const { status } = after;
        const isSameGame = after.run.setup === before.run.setup && after.mode === before.mode;
        const narration =
          isSameGame && after.state !== before.state && before.status === 'playing'
            ? kit.narrate(before.state, after.state, t)
            : undefined;

        // A replay keeps its sounds; an attract mode is silent.
        if (after.guest) return voice.tell(after.mode === 'replay' ? { cue: narration?.cue } : {});
        if (status === before.status || before.status === 'loading') return voice.tell(narration);
        if (status === 'won' || status === 'lost') {
          const text = `${titleOf(latest.current, status)} · ${verdictOf(latest.current)}`;
          voice.tell({ text, cue: before.guest ? undefined : status });
        } else if (status === 'playing' || status === 'paused') {
          voice.tell({ text: t(status) });
        }
      }),
    [engine, latest, voice],
  );
}
