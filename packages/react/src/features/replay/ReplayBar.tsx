import { useEffect, useRef, type KeyboardEvent, type ReactElement } from 'react';
import { routerOf } from '../../input/router';
import { Button } from '../../parts/Button';
import { useConfig, usePlayer } from '../../parts/context';
import { useIsomorphicLayoutEffect, usePlayerState } from '../../parts/hooks';
import type { Player } from '../../player/contract';
import { CLOSE_ICON, PAUSE_ICON, PLAY_ICON } from '../../player/icons';
import { CLOSE, CONFIRM, intentOfKey } from '../../player/keys';
import { shownStatus } from '../../player/state';
import { addEnglish } from '../../player/translate';
import { REPLAY_BAR_MESSAGES } from './bar-messages';
import { SPEEDS } from './viewer';
import { speed, viewer, type ReplayTypes, type Viewer } from './watching';

addEnglish(REPLAY_BAR_MESSAGES);

/** The seek bar's own steps: few enough for the arrow keys, and for rare writes to the page. */
const MAX_NOTCHES = 200;
/** The keys that the seek bar and the list of speeds leave to the viewer. */
const SHARED_KEYS = [' ', 'Escape', 'ArrowLeft', 'ArrowRight', 'Home', 'End'];

/** The root leaves every field its keys, so the bar's own fields hand these on. */
function shareKey(player: Player, event: KeyboardEvent): void {
  const { key, code, repeat, altKey, ctrlKey, metaKey } = event;
  if (!SHARED_KEYS.includes(key) || altKey || ctrlKey || metaKey) return;
  const name = key === ' ' ? CONFIRM : key === 'Escape' ? CLOSE : intentOfKey(key);
  if (!routerOf(player).press(code, [name], { isRepeat: repeat })) return;
  event.preventDefault();
  event.stopPropagation();
}

function SeekBar({ length, position, seek }: Viewer): ReactElement {
  const player = usePlayer();
  const slider = useRef<HTMLInputElement>(null);
  const notches = Math.min(length, MAX_NOTCHES);
  useEffect(() => {
    const moveSlider = (): void => {
      const notch = String(Math.round((position() * notches) / (length || 1)));
      if (slider.current && slider.current.value !== notch) slider.current.value = notch;
    };
    moveSlider();
    return player.subscribe(moveSlider);
  }, [player, position, length, notches]);
  return (
    <input
      ref={slider}
      data-part="seek"
      type="range"
      form=""
      onKeyDown={(event) => shareKey(player, event)}
      aria-label={useConfig().t('replayPosition')}
      max={notches}
      defaultValue={0}
      onChange={({ target }) => seek(Math.round((target.valueAsNumber * length) / notches))}
    />
  );
}

/** Pause, speed and a seek bar. */
export function ReplayBar(): ReactElement | null {
  const player = usePlayer();
  const { props, t } = useConfig<ReplayTypes>();
  const [controls, chosenSpeed, isPlaying] = usePlayerState(
    (state) => [viewer.of(state), speed.of(state), shownStatus(state) === 'playing'] as const,
  );
  useIsomorphicLayoutEffect(() => {
    // A field that leaves the page must not take focus with it.
    const root = player.element;
    return () => void (root?.querySelector('[data-part=playback] :focus') && player.focus());
  }, [player]);

  if (!controls) return null;
  return (
    <div data-part="playback" role="group" aria-label={t('replay')}>
      <Button
        name="pause"
        look="icon"
        label={t(isPlaying ? 'pause' : 'replayPlay')}
        icon={isPlaying ? PAUSE_ICON : PLAY_ICON}
        run={() => player.run(CONFIRM)}
      />
      <SeekBar {...controls} />
      <select
        form=""
        onKeyDown={(event) => shareKey(player, event)}
        aria-label={t('replaySpeed')}
        value={chosenSpeed}
        onChange={({ target }) => player.set(speed, Number(target.value))}
      >
        {SPEEDS.map((each) => (
          <option key={each} value={each}>
            {t('replayTimes', { speed: each })}
          </option>
        ))}
      </select>
      {!props.replay && (
        <Button
          name={CLOSE}
          look="icon"
          label={t('replayClose')}
          icon={CLOSE_ICON}
          run={() => player.endShow('replay')}
        />
      )}
    </div>
  );
}
