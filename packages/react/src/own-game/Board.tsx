import { useMemo, useState, type ReactElement, type ReactNode } from 'react';
import type { Frame } from '../frame/frame';
import { useMountEffect, usePlayerState } from '../frame/hooks';
import { useFeature } from '../frame/useFeature';
import { isDirection } from '../input/controls';
import { readPointer, readSwipes } from './pointing';

/** Gives a host's board the largest box of its shape, and reads the pointer over the stage. */
export function Board({ frame, children }: { frame: Frame; children: ReactNode }): ReactElement {
  const { player, definition } = frame;
  const ratio = usePlayerState(player, ({ state }) => definition.aspectRatio?.(state) ?? 1);
  const [area, setArea] = useState<HTMLDivElement | null>(null);
  // A strict CSP blocks a style attribute that came from the server.
  useMountEffect(() => area?.style.setProperty('--_ratio', String(ratio)), [area, ratio]);

  const hasPointer = !!definition.pointer;
  const hasSwipes = Object.keys(definition.controls).some(isDirection);
  const pointing = useMemo(() => {
    const field = area?.parentElement;
    if (!field) return undefined;
    if (hasPointer) return readPointer(field, area);
    return hasSwipes ? readSwipes(field) : undefined;
  }, [area, hasPointer, hasSwipes]);
  useFeature(frame, pointing);

  return (
    <div data-part="field">
      <div ref={setArea} data-part="area">
        {children}
      </div>
    </div>
  );
}
