import type { Summary } from '@gamelets/core';
import { useEffect, type ReactElement } from 'react';
import { useEngineState, useLatest } from '../../store/hooks';
import { listen } from '../../store/presence';
import { Button } from '../Button';
import { pauseCommand } from '../commands';
import { useReducedMotion } from '../environment';
import { translator } from '../messages';
import { anyHost, type Host } from '../useHost';
import { attract, type Show } from './attract';
import { AUTO_PLAY_MESSAGES } from './messages';

interface AutoPlayProps<O, S, A, M extends Summary, T> {
  readonly host: Host<O, S, A, M, T>;
  readonly show: Show<O, S, A>;
}

/** The attract mode, with its pause button and the button that takes over. */
export function AutoPlay<O, S, A, M extends Summary, T>(
  props: AutoPlayProps<O, S, A, M, T>,
): ReactElement {
  const { engine } = props.host;
  const host = anyHost(props.host);
  const t = translator(AUTO_PLAY_MESSAGES, host.props.messages);
  const [status, given] = useEngineState(engine, (view) => [view.status, view.given] as const);
  const isStill = useReducedMotion();
  const show = useLatest(props.show);
  useEffect(
    () => attract(engine, show.current, isStill || !!engine.settings.paused),
    [engine, show, isStill, given],
  );
  useEffect(() => {
    const stage = engine.controller.element?.querySelector('[data-part=stage]');
    if (stage) return listen(stage, 'click', () => engine.controller.start());
  }, [engine]);

  return (
    <div data-part="playback" role="group" aria-label={t('demo')}>
      <Button host={host} look="icon" command={pauseCommand(host, status)} />
      <span data-part="text">{t('demo')}</span>
      <Button
        host={host}
        look="primary"
        command={{ intent: 'start', label: t('takeOver'), run: engine.controller.start }}
      />
    </div>
  );
}
