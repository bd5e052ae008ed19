import { useEffect, useRef, useState, type KeyboardEvent, type ReactElement } from 'react';
import { Button } from '../../frame/Button';
import { useReducedMotion } from '../../frame/environment';
import type { Frame } from '../../frame/frame';
import { useLatest, useMountEffect, usePlayerState } from '../../frame/hooks';
import { PAUSE_ICON, PLAY_ICON, QUIT_ICON } from '../../frame/icons';
import { translator } from '../../frame/translate';
import { CLOSE, CONFIRM } from '../../input/commands';
import { intentOfKey } from '../../input/keyboard';
import { startViewer, type Viewer } from '../../player/viewer';
import { REPLAY_MESSAGES } from './messages';

const SPEEDS = [0.5, 1, 2, 4, 8];
/** The seek bar's own steps: few enough for the arrow keys, and for rare writes to the page. */
const MAX_NOTCHES = 200;

/** An arrow moves a puzzle by one step, and a real-time game by this share of its length. */
const SKIP_SHARE = 0.05;
/** The keys that the seek bar and the list of speeds leave to the viewer. */
const SHARED_KEYS = [' ', 'Escape', 'ArrowLeft', 'ArrowRight', 'Home', 'End'];

/** Gives the viewer its keys, wherever focus is in the game. */
function useKeys(
  { player, wiring }: Frame,
  viewer: Viewer | undefined,
  changeSpeed: (by: number) => void,
): void {
  useMountEffect(() => {
    if (!viewer) return;
    const skip = player.game.tickMs ? Math.ceil(viewer.length * SKIP_SHARE) : 1;
    const skipBy = (steps: number): void =>
      viewer.seek(Math.max(0, Math.min(viewer.length, viewer.position() + steps)));
    const keys = {
      ArrowLeft: () => skipBy(-skip),
      ArrowRight: () => skipBy(skip),
      ArrowUp: () => changeSpeed(1),
      ArrowDown: () => changeSpeed(-1),
      Home: () => viewer.seek(0),
      End: () => viewer.seek(viewer.length),
    };
    wiring.barCommands = [
      { intent: CONFIRM, label: '', run: viewer.toggle },
      ...Object.entries(keys).map(([key, run]) => ({
        intent: intentOfKey(key),
        label: '',
        repeats: true,
        run,
      })),
    ];
    return () => void (wiring.barCommands = undefined);
  });
}

/** The frame leaves every field its keys, so the bar's own fields hand these on. */
function shareKey({ router }: Frame, event: KeyboardEvent): void {
  const { key, code, repeat, altKey, ctrlKey, metaKey } = event;
  if (!SHARED_KEYS.includes(key) || altKey || ctrlKey || metaKey) return;
  const name = key === ' ' ? CONFIRM : key === 'Escape' ? CLOSE : intentOfKey(key);
  if (!router.press(code, [name], { isRepeat: repeat })) return;
  event.preventDefault();
  event.stopPropagation();
}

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
  useKeys(frame, viewer, (by) => setSpeed(SPEEDS[SPEEDS.indexOf(speed) + by] ?? speed));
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

  useMountEffect(() => {
    // A field that leaves the page must not take focus with it.
    const root = player.element;
    return () => void (root?.querySelector('[data-part=playback] :focus') && player.focus());
  }, [player]);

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
        form=""
        onKeyDown={(event) => shareKey(frame, event)}
        aria-label={t('replayPosition')}
        max={notches}
        defaultValue={0}
        onChange={({ target }) =>
          viewer.seek(Math.round((target.valueAsNumber * viewer.length) / notches))
        }
      />
      <select
        form=""
        onKeyDown={(event) => shareKey(frame, event)}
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
