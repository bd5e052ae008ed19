import type { Replay } from '@gamelets/core';
import { useEffect, useMemo, useRef, useState, type ReactElement } from 'react';
import { keyOf, useEngineState, useLatest } from '../../store/hooks';
import { Button } from '../Button';
import { useReducedMotion } from '../environment';
import { PAUSE_ICON, PLAY_ICON, QUIT_ICON } from '../icons';
import { translator } from '../messages';
import type { Host } from '../useHost';
import { REPLAY_MESSAGES } from './messages';
import { startPlayback, type Playback } from './playback';

const SPEEDS = [0.5, 1, 2, 4, 8];
/** The seek bar's own steps: few enough for the arrow keys, and for rare writes to the page. */
const MAX_NOTCHES = 200;

interface ReplayBarProps {
  readonly host: Host;
  readonly replay: Replay | string;
  onError(error: unknown): void;
}

/** Plays a replay in the game's frame, with pause, speed and a seek bar. */
export default function ReplayBar({ host, replay, onError }: ReplayBarProps): ReactElement | null {
  const { engine, props } = host;
  const t = translator(REPLAY_MESSAGES, props.messages);
  const isPlaying = useEngineState(engine, ({ status }) => status === 'playing');
  const [playback, setPlayback] = useState<Playback>();
  const [speed, setSpeed] = useState(1);
  const slider = useRef<HTMLInputElement>(null);
  const isStill = useReducedMotion() && !!props.replay;
  const latest = useLatest({ replay, onError, isStill });
  const key = useMemo(() => keyOf(replay), [replay]);
  const openedKey = useRef<string>(undefined);

  useEffect(() => {
    // StrictMode runs this twice, and a bad replay is to be reported once.
    if (openedKey.current === key) return;
    openedKey.current = key;
    const { replay, onError, isStill } = latest.current;
    try {
      setPlayback(startPlayback(engine, replay, engine.settings.paused ?? isStill));
    } catch (error) {
      setPlayback(undefined);
      onError(error);
    }
  }, [engine, key, latest]);

  const notches = Math.min(playback?.length ?? 0, MAX_NOTCHES);
  useEffect(() => {
    if (!playback) return;
    playback.speed = speed;
    const moveSlider = (): void => {
      const notch = String(Math.round((playback.position() * notches) / (playback.length || 1)));
      if (slider.current && slider.current.value !== notch) slider.current.value = notch;
    };
    moveSlider();
    return engine.subscribe(moveSlider);
  }, [engine, playback, notches, speed]);

  if (!playback) return null;
  const toggle = (): void => {
    if (isPlaying) engine.controller.pause();
    else if (playback.position() === playback.length) playback.rewind();
    else engine.controller.resume();
  };
  const close = (): void => engine.update({ watched: undefined, guest: undefined });
  return (
    <div data-part="playback" role="group" aria-label={t('replay')}>
      <Button
        host={host}
        look="icon"
        command={{
          intent: 'pause',
          label: isPlaying ? host.t('pause') : t('replayPlay'),
          icon: isPlaying ? PAUSE_ICON : PLAY_ICON,
          run: toggle,
        }}
      />
      <input
        ref={slider}
        data-part="seek"
        type="range"
        aria-label={t('replayPosition')}
        max={notches}
        defaultValue={0}
        onChange={({ target }) =>
          playback.seek(Math.round((target.valueAsNumber * playback.length) / notches))
        }
      />
      <select
        aria-label={t('replaySpeed')}
        value={speed}
        onChange={({ target }) => setSpeed(Number(target.value))}
      >
        {SPEEDS.map((each) => (
          <option key={each} value={each}>
            {t('replayTimes', { speed: each })}
          </option>
        ))}
      </select>
      {!props.replay && (
        <Button
          host={host}
          look="icon"
          command={{ intent: 'close', label: t('replayClose'), icon: QUIT_ICON, run: close }}
        />
      )}
    </div>
  );
}
