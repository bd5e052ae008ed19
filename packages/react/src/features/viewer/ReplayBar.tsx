import { useEffect, useRef, useState, type ReactElement } from 'react';
import { Button } from '../../frame/Button';
import { useReducedMotion } from '../../frame/environment';
import type { Frame } from '../../frame/frame';
import { useLatest, usePlayerState } from '../../frame/hooks';
import { PAUSE_ICON, PLAY_ICON, QUIT_ICON } from '../../frame/icons';
import { translator } from '../../frame/translate';
import { CLOSE } from '../../input/commands';
import { startViewer, type Viewer } from '../../player/viewer';
import { REPLAY_MESSAGES } from './messages';

const SPEEDS = [0.5, 1, 2, 4, 8];
/** The seek bar's own steps: few enough for the arrow keys, and for rare writes to the page. */
const MAX_NOTCHES = 200;

/** Opens each replay that the player is waiting to show. */
function useViewer({ player, props }: Frame): Viewer | undefined {
  const [viewer, setViewer] = useState<Viewer>();
  const isStill = useLatest(useReducedMotion() && !!props.replay);
  useEffect(() => {
    const openIfDue = (): void => {
      const { mode, host } = player.getState();
      if (mode.kind !== 'replay' || mode.status !== 'loading') return;
      setViewer(startViewer(player, host.paused ?? isStill.current));
    };
    openIfDue();
    return player.subscribe(openIfDue);
  }, [player, isStill]);
  return viewer;
}

/** Plays a replay in the game's frame, with pause, speed and a seek bar. */
export function ReplayBar({ frame }: { frame: Frame }): ReactElement | null {
  const { player, props } = frame;
  const t = translator(REPLAY_MESSAGES, props);
  const isPlaying = usePlayerState(player, ({ status }) => status === 'playing');
  const viewer = useViewer(frame);
  const [speed, setSpeed] = useState(1);
  const slider = useRef<HTMLInputElement>(null);

  const notches = Math.min(viewer?.length ?? 0, MAX_NOTCHES);
  useEffect(() => {
    if (!viewer) return;
    viewer.speed = speed;
    const moveSlider = (): void => {
      const notch = String(Math.round((viewer.position() * notches) / (viewer.length || 1)));
      if (slider.current && slider.current.value !== notch) slider.current.value = notch;
    };
    moveSlider();
    return player.subscribe(moveSlider);
  }, [player, viewer, notches, speed]);

  if (!viewer) return null;
  const close = (): void => player.returnFrom('replay');
  return (
    <div data-part="playback" role="group" aria-label={t('replay')}>
      <Button
        frame={frame}
        look="icon"
        command={{
          intent: 'pause',
          label: isPlaying ? frame.t('pause') : t('replayPlay'),
          icon: isPlaying ? PAUSE_ICON : PLAY_ICON,
          run: viewer.toggle,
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
          viewer.seek(Math.round((target.valueAsNumber * viewer.length) / notches))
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
          frame={frame}
          look="icon"
          command={{ intent: CLOSE, label: t('replayClose'), icon: QUIT_ICON, run: close }}
        />
      )}
    </div>
  );
}
