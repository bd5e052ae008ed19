import { forwardRef, useCallback, useRef, useState, type ComponentType } from 'react';
import { makeRootOverridable } from '../parts/overridable-root';
import type { PartProps } from '../parts/props';
import type { PlayerSettings } from '../player/props';
import { downloadFailure } from './download';
import { Poster } from './Poster';
import type { PosterDefinition, PosterProps, PosterStatus } from './types';

type Props = PosterProps & PartProps & Pick<PlayerSettings, 'onError'>;

/** The props that the poster's root takes as the game's will. */
const DIV_ATTRIBUTE = /^(id|className|style|hidden|title|lang|dir|(aria|data)-.*)$/;

interface Arrival {
  readonly Game: ComponentType<Props & { ref: unknown }>;
  readonly takesFocus: boolean;
}

/** A component like the one that `load` fetches, which shows a poster until it is pressed. */
export function behindPoster<Component>(
  definition: PosterDefinition,
  load: () => Promise<Component>,
): Component {
  // A failure can wait for the press.
  const fetchAhead = (): void => void load().catch(() => {});

  return forwardRef<unknown, Props>(function BehindPoster(props, ref) {
    const { className, autoFocus, onError } = props;
    const [status, setStatus] = useState<PosterStatus>('waiting');
    const [arrival, setArrival] = useState<Arrival>();
    const button = useRef<HTMLElement | null>(null);
    const attach = useCallback(
      (root: HTMLDivElement | null) => {
        if (!root) return;
        if (className) makeRootOverridable(root);
        const isNew = !button.current;
        button.current = root.querySelector('button');
        if (isNew && autoFocus) button.current?.focus();
      },
      [className, autoFocus],
    );

    function play(): void {
      button.current?.focus({ preventScroll: true });
      if (status === 'loading') return;
      setStatus('loading');
      load().then(
        (Game) => {
          // A visitor who has moved on in the meantime keeps their place.
          const { activeElement } = button.current?.getRootNode() as Document;
          setArrival({
            Game: Game as Arrival['Game'],
            takesFocus: activeElement === button.current,
          });
        },
        (cause) => {
          setStatus('failed');
          onError?.(downloadFailure(cause));
        },
      );
    }

    if (arrival) return <arrival.Game {...props} autoFocus={arrival.takesFocus} ref={ref} />;
    const handlers = { onClick: play, onPointerEnter: fetchAhead, onFocus: fetchAhead };
    const named = Object.entries(props).filter(([name]) => DIV_ATTRIBUTE.test(name));
    const attributes = { ...Object.fromEntries(named), ref: attach, ...handlers };
    return <Poster definition={definition} props={props} status={status} attributes={attributes} />;
  }) as Component;
}
