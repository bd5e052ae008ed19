import { useEffect, type RefObject } from 'react';
import { watchGestures, type Gestures } from '../input/gestures';
import { useLatest } from '../parts/hooks';

/** Reads taps, swipes and drags on an element. */
export function useGestures(element: RefObject<Element | null>, gestures: Gestures): void {
  const latest = useLatest(gestures);
  useEffect(() => {
    if (element.current) return watchGestures(element.current, () => latest.current);
  }, [element, latest]);
}
