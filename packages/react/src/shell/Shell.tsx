import { useEffect, useId, type ReactElement, type ReactNode } from 'react';
import type { Command } from '../input/intents';
import { useEngineState, useLatest } from '../store/hooks';
import { Button } from './Button';
import { confirmCommand, pauseCommand, screenCommands, type Screens } from './commands';
import { Controls } from './Controls';
import { Display } from './Display';
import { useFullScreen, warnIfUnstyled } from './environment';
import { Extras } from './Extras';
import { MUTED_ICON, SOUND_ICON } from './icons';
import { Overlay } from './Overlay';
import { divAttributesOf } from './props';
import { useChoice } from './useChoice';
import type { Host } from './useHost';
import { useInput } from './useInput';
import { useNarration } from './useNarration';

/** The width that a game asks for where its parent shrinks to fit. */
const NATURAL_WIDTH = 560;

export interface ShellProps extends Screens {
  readonly host: Host;
  /** The board. */
  readonly children: ReactNode;
  /** The game's own commands. Those with an icon are buttons under the board. */
  readonly tools?: readonly Command[];
  /** Ahead of the kit's stats in the display. */
  readonly stats?: ReactNode;
  /** On the start screen, under its buttons. */
  readonly startContent?: ReactNode;
  /** Panels and notices, which are placed against the whole frame. */
  readonly sheets?: ReactNode;
}

/** The frame that every game stands in: display, screens, controls, input and announcements. */
export function Shell({
  host,
  children,
  tools = [],
  stats,
  startContent,
  sheets,
  ...screens
}: ShellProps): ReactElement {
  const { engine, kit, props, t, voice } = host;
  const { controller, game } = engine;
  const [status, mode, width, height] = useEngineState(
    engine,
    (view) =>
      [view.status, view.mode, ...kit.shape(view.state), view.error, view.guest?.error] as const,
  );
  const helpId = useId();
  const [hasSound = false, setHasSound] = useChoice(props.sound);

  const sound: Command = {
    intent: 'sound',
    label: t('sound'),
    icon: hasSound ? SOUND_ICON : MUTED_ICON,
    isOn: hasSound,
    isDisabled: props.sound === false,
    run: () => setHasSound(!hasSound),
  };
  const fullScreen = useFullScreen(host);
  const pause = pauseCommand(host, status);
  const screen = screenCommands(host, status, mode, screens);
  const commands = [
    ...screen,
    ...confirmCommand(mode === 'replay' ? [pause] : screen),
    pause,
    sound,
    fullScreen,
  ];
  const { send, handlers } = useInput(host, mode === 'play' ? [...commands, ...tools] : commands);
  useNarration(host);

  const latest = useLatest(props);
  useEffect(() => {
    warnIfUnstyled(controller.element);
    if (latest.current.autoFocus) controller.focus();
  }, [controller, latest]);

  const isCovered =
    mode === 'play' ? status !== 'playing' : status === 'loading' || status === 'error';
  return (
    <div
      role="application"
      tabIndex={0}
      lang={t('lang') || undefined}
      aria-label={t(`${game.id}.title`)}
      aria-describedby={helpId}
      {...divAttributesOf(props)}
      {...handlers}
      ref={controller.attach}
      className={props.className ? `gamelets ${props.className}` : 'gamelets'}
      data-game={game.id}
      data-status={status}
      data-mode={mode}
      data-gamelets-theme={props.theme ?? 'auto'}
    >
      <div data-part="frame">
        <div data-part="header">
          <Display host={host}>{stats}</Display>
          {[sound, fullScreen].map(
            (command) =>
              !command.isDisabled && (
                <Button key={command.intent} host={host} command={command} look="icon" />
              ),
          )}
        </div>
        <div data-part="stage">
          {/* Gives the stage its shape without a style attribute, which a strict CSP blocks. */}
          <svg
            data-part="sizer"
            width={NATURAL_WIDTH}
            height={Math.round((NATURAL_WIDTH * height) / width)}
            viewBox={`0 0 ${width} ${height}`}
            aria-hidden
          />
          <div data-part="board">{children}</div>
          {isCovered && (
            <Overlay key={status} host={host} status={status} commands={screen}>
              {status === 'ready' && startContent}
            </Overlay>
          )}
        </div>
        <div data-part="footer">
          <Controls host={host} tools={game.tickMs ? [pause] : tools} send={send} />
          <Extras host={host} send={send} hasSound={hasSound} />
        </div>
        {sheets}
        <div id={helpId} hidden>
          {t(`${game.id}.help`)} {t(`${game.id}.keys`)}
        </div>
        <div
          data-part="announcer"
          role="status"
          ref={(element) => {
            voice.announcer = element;
          }}
        />
      </div>
    </div>
  );
}
