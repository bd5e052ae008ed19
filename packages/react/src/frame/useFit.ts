import { useState, type RefObject } from 'react';
import { useIsomorphicLayoutEffect } from '../parts/hooks';

/**
 * How the bars give way to the stage, as words that styles/small.css reads. `swipes` drops the pad,
 * `wide` puts the bars beside the stage, `folded` leaves one bar and a menu, `narrow` leaves the
 * menu as its only button, and `low` tightens the screens.
 */
type Fit = string | undefined;

const MIN_STAGE_SHARE = 0.7;
const LOW_HEIGHT_PX = 320;
const NARROW_WIDTH_PX = 296;
const WIDE_WIDTH_PX = 520;
const WIDE_RATIO = 1.4;

/** Tries the roomier layouts in turn, since the bars' height depends on words and parts. */
function measureFit(frame: HTMLElement, stage: Element, sizer: Element): Fit {
  const heightOf = (element: Element): number => parseFloat(getComputedStyle(element).height);
  const hasRoom = (): boolean => heightOf(stage) >= MIN_STAGE_SHARE * heightOf(frame);

  frame.dataset.fit = '';
  const { offsetWidth: width, offsetHeight: height } = frame;
  if (!height) return undefined;
  const low = height < LOW_HEIGHT_PX;
  // Where nothing limits the height, the board is as large as the width lets it be.
  const isNatural = Math.abs(heightOf(stage) - heightOf(sizer)) < 1;
  if (hasRoom() || (isNatural && !low)) return low ? 'low' : undefined;
  if (width >= Math.max(WIDE_WIDTH_PX, height * WIDE_RATIO)) {
    return low ? 'wide swipes low' : 'wide';
  }
  frame.dataset.fit = 'swipes';
  const folded = !hasRoom();
  const words = ['swipes', folded && 'folded', folded && width < NARROW_WIDTH_PX && 'narrow'];
  return [...words, low && 'low'].filter(Boolean).join(' ');
}

/** A container query can't do this: the frame's height comes from its content unless it is limited. */
export function useFit(ref: RefObject<HTMLElement | null>): Fit {
  const [fit, setFit] = useState<Fit>();
  useIsomorphicLayoutEffect(() => {
    const frame = ref.current;
    const sizer = frame?.querySelector('[data-part=sizer]');
    const stage = sizer?.parentElement;
    const Observer = frame?.ownerDocument.defaultView?.ResizeObserver;
    // Without it there is no layout, as in a host's unit tests.
    if (!frame || !stage || !Observer) return;
    const refit = (): void => {
      const shown = frame.dataset.fit;
      setFit(measureFit(frame, stage, sizer));
      // A change of size from inside an observer is an error, so React makes the change.
      if (shown) frame.dataset.fit = shown;
      else delete frame.dataset.fit;
      // The board keeps to this while a card has the pad's place, so that it never jumps.
      frame.style.setProperty('--_stage-height', `${stage.clientHeight}px`);
    };
    refit();
    const observer = new Observer(refit);
    observer.observe(stage);
    return () => observer.disconnect();
  }, [ref]);
  return fit;
}
