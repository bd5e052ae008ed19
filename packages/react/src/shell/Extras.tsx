import type { ReactElement } from 'react';
import type { Send } from '../input/intents';
import type { GameMode } from '../store/engine-types';
import { useEngineState, useMountEffect } from '../store/hooks';
import { toGameError } from '../store/model';
import { useHasGamepad } from './environment';
import { Lazy } from './Lazy';
import type { Host } from './useHost';

interface ExtrasProps {
  readonly host: Host;
  readonly send: Send;
  readonly hasSound: boolean;
}

/** What default play doesn't use, each fetched when it is first wanted. */
export function Extras({ host, send, hasSound }: ExtrasProps): ReactElement {
  const { engine, kit, props } = host;
  const hasGamepad = useHasGamepad(host);
  const [watched, hasPlayer, runStatus] = useEngineState(
    engine,
    (view) => [view.watched, view.hasPlayer, view.runStatus] as const,
  );
  const replay = props.replay || watched;
  const isAttracting = props.autoPlay && !hasPlayer && runStatus !== 'error';
  const wanted: GameMode = replay ? 'replay' : isAttracting ? 'autoplay' : 'play';

  useMountEffect(() => {
    if (wanted === engine.getState().mode) return;
    engine.interrupt();
    engine.update({ guest: wanted === 'play' ? undefined : { mode: wanted, status: 'loading' } });
  }, [engine, wanted]);

  /** A host's replay has no game to fall back on. */
  const onGuestError = (cause: unknown): void => {
    const error = toGameError(cause);
    engine.update(
      props.replay
        ? { guest: { mode: 'replay', status: 'error', error } }
        : { guest: undefined, watched: undefined, hasPlayer: true },
    );
    engine.report(error);
  };

  return (
    <>
      {replay && (
        <Lazy
          load={() => import('./replay/ReplayBar')}
          props={{ host, replay, onError: onGuestError }}
          onError={onGuestError}
        />
      )}
      {wanted === 'autoplay' && runStatus !== 'loading' && (
        <Lazy load={kit.loadAutoPlay} props={{ host }} onError={onGuestError} />
      )}
      {hasSound && (
        <Lazy load={() => import('./sound/Sound')} props={{ host }} onError={engine.report} />
      )}
      {hasGamepad && (
        <Lazy load={() => import('./Gamepads')} props={{ host, send }} onError={engine.report} />
      )}
    </>
  );
}
