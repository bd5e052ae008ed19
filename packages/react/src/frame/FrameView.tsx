import { useEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { CLOSE, type Command } from '../input/commands';
import { hasEnded, isInPlay } from '../player/state';
import { announceGame } from './announcer';
import { Button } from './Button';
import {
  command,
  confirmCommand,
  coverCommands,
  historyCommands,
  isGated,
  pauseCommand,
  screenCommands,
  takeOver,
  type Screens,
} from './commands';
import { Display } from './Display';
import { useFullScreen } from './useFullScreen';
import { Footer } from './Footer';
import type { Frame, Particulars, SharedFeatures } from './frame';
import { useMountEffect, usePlayerState } from './hooks';
import { NoticeBar, useNotice } from './NoticeBar';
import { useModule, usePrefetch } from './on-demand';
import { useFeature } from './useFeature';
import { divAttributesOf } from './props';
import { Stage } from './Stage';
import { useDevices } from './useDevices';
import { useInput } from './useInput';
import { useFit } from './useFit';
import { useMenu } from './useMenu';
import { useReplayAndDemo } from './useReplayAndDemo';
import { useUniqueId } from './useUniqueId';
import { useOverridableRootStyles } from './useOverridableRootStyles';
import { warnIfUnstyled } from './warnings';
import { ownText } from './words';

export interface FrameViewProps extends Omit<Screens, 'shareCommand'>, Particulars {
  readonly frame: Frame;
  readonly features: SharedFeatures;
  /** The board. */
  readonly children: ReactNode;
  /** The game's own commands. Those with an icon are buttons under the board. */
  readonly tools?: readonly Command[];
  /** Ahead of the definition's stats in the header. */
  readonly stats?: ReactNode;
  /** On the start screen, under its buttons. */
  readonly startContent?: ReactNode;
  /** Panels, which cover the whole frame. */
  readonly panels?: ReactNode;
  /** What play may need later, to fetch at idle once the game has had focus. */
  readonly prefetch?: readonly (() => Promise<unknown>)[];
  /** The bar of the game's attract mode. */
  readonly demoBar?: ReactNode;
  /** Closes something of the game's own that is open, which Escape does before anything else. */
  readonly onEscape?: () => void;
}

/** The frame that every game stands in: header, stage, footer, input and announcements. */
export function FrameView(view: FrameViewProps): ReactElement {
  const { frame, features, tools = [] } = view;
  const { player, controller, definition, props, t, wiring } = frame;
  const [status, mode] = usePlayerState(
    player,
    (shown, state) =>
      // The rest are selected only so that a change renders the commands again.
      [
        shown.status,
        state.mode.kind,
        state.status,
        state.kept,
        shown.canUndo,
        shown.canRedo,
      ] as const,
  );
  const helpId = useUniqueId();
  const notice = useNotice(frame);
  const switches = [useDevices(frame, features), useFullScreen(frame)].filter(
    ({ intent, isDisabled }) => !isDisabled && frame.allows(intent),
  );
  // A share sheet opens only during a gesture, so its code can't wait for the click.
  const mayShare = !!props.share && hasEnded(status);
  const afterGame = useModule(
    player,
    features.loadAfterGame,
    (mode === 'replay' || mayShare) && 'now',
  );
  const shareCommand = mayShare
    ? command(frame, 'share', () => afterGame?.shareResult(frame, view))
    : undefined;
  usePrefetch(frame, [features.loadAfterGame, ...(view.prefetch ?? [])]);
  useReplayAndDemo(frame);
  useFeature(frame, announceGame);
  const handlers = useInput(frame);
  useAutoFocus(frame);

  const allowed = (commands: readonly Command[]): Command[] =>
    commands.filter(({ intent }) => frame.allows(intent));
  const pause = pauseCommand(frame);
  const screen = allowed(screenCommands(frame, { ...view, shareCommand }));
  const ownTools = allowed([
    ...(player.game.tickMs ? [pause] : historyCommands(frame)),
    ...tools,
  ]).map((tool) => (isGated(frame) ? { ...tool, isDisabled: true } : tool));
  // In a real-time game, pausing can't wait for a notice to be closed.
  const isUrgent = player.game.tickMs && isInPlay(player.getState());
  const closeNotice = notice && !isUrgent ? notice.onClose : undefined;
  const isOwnReplay = mode === 'replay' && !props.replay;
  const closeReplay = isOwnReplay ? () => player.returnFrom('replay') : undefined;
  const close = view.onEscape ?? closeNotice ?? closeReplay;
  const confirm = confirmCommand(status === 'error' ? coverCommands(frame) : screen);
  const modeCommands = {
    play: [...screen, ...confirm, ...allowed([pause]), ...ownTools],
    replay: [pause],
    autoplay: [pause, ...confirmCommand([command(frame, 'start', () => takeOver(frame))])],
  };
  useMountEffect(() => {
    const closing = close ? [command(frame, CLOSE, close)] : [];
    const offers = allowed(notice?.offer ? [notice.offer] : []);
    wiring.commands = [...closing, ...modeCommands[mode], ...switches, ...offers];
  });

  const hasFooter = !props.hideParts?.includes('footer');
  const hasHeader = !props.hideParts?.includes('header');
  const frameElement = useRef<HTMLDivElement>(null);
  useOverridableRootStyles(frame);
  const fit = useFit(frameElement);
  const isFolded = hasFooter && mode === 'play' && !!fit?.includes('folded');
  const menu = useMenu(frame, isFolded, ownTools, hasHeader ? switches : []);
  return (
    <div
      role="application"
      tabIndex={0}
      lang={t('lang') || undefined}
      dir={t('dir') || undefined}
      aria-label={ownText(frame, 'title')}
      aria-describedby={helpId}
      {...divAttributesOf(props)}
      ref={controller.attach}
      className={props.className ? `gamelets ${props.className}` : 'gamelets'}
      data-game={definition.game.id}
      data-status={status}
      data-mode={mode}
      data-gamelets-theme={props.theme ?? 'auto'}
      {...handlers}
    >
      <div ref={frameElement} data-part="frame" data-fit={fit}>
        {hasHeader && (
          <div data-part="header">
            <Display frame={frame}>{view.stats}</Display>
            {switches.map((each) => (
              <Button key={each.intent} frame={frame} command={each} look="icon" />
            ))}
          </div>
        )}
        <Stage
          frame={frame}
          commands={screen}
          rating={view.rating}
          startContent={view.startContent}
        >
          {view.children}
        </Stage>
        {/* A replay that the player opened keeps its bar, which has the way back. */}
        <div data-part="footer" hidden={!hasFooter && !isOwnReplay}>
          {hasFooter && <Footer frame={frame} tools={menu.tools} />}
          {mode === 'replay' && afterGame && <afterGame.ReplayBar frame={frame} />}
          {mode === 'autoplay' && view.demoBar}
        </div>
        {notice && <NoticeBar frame={frame} notice={notice} />}
        {menu.panel}
        {view.panels}
        <div id={helpId} hidden>
          {ownText(frame, 'help')} {ownText(frame, 'keys')}
        </div>
        <div
          data-part="announcer"
          role="status"
          ref={(element) => {
            wiring.announcer = element;
          }}
        />
      </div>
    </div>
  );
}

/** At mount alone: React runs effects again when it shows a tree that it had hidden. */
function useAutoFocus({ controller, props }: Frame): void {
  const isDue = useRef(props.autoFocus);
  useEffect(() => {
    warnIfUnstyled(controller.element);
    if (isDue.current) controller.focus();
    isDue.current = false;
  }, [controller]);
}
