import { GameError } from '@gamelets/core/internal/errors';
import { useImperativeHandle, useMemo, useState, type Ref } from 'react';
import { CLOSE, OPTIONAL_COMMANDS } from '../input/commands';
import { ESCAPE_IN_DIALOG, type KeyMap } from '../input/keyboard';
import { createRouter } from '../input/router';
import { playerOf } from '../player/controller';
import type { GameTypes } from '../player/game-types';
import { releasesByConvention, releasesOf, type Hold } from '../player/held';
import { type FrameConfig, type Mode, type Source } from '../player/state';
import type { GameHandle } from '../player/types';
import { withoutUnset } from '../player/values';
import { createAnnouncer } from './announcer';
import { checkProps, useFaults } from './check-props';
import type { Definition } from './definition';
import type { Frame, Wiring } from './frame';
import { useLatest, useMountEffect } from './hooks';
import { FRAME_MESSAGES } from './messages';
import type { FrameProps } from './props';
import { translator } from './translate';
import { useController } from './useGame';
import { useNotices } from './useNotices';
import { warnOfIgnoredProps } from './warnings';

const REAL_TIME_KEYS = { pause: ['Escape', 'p'], quit: ['q'], options: ['o'] };
const TURN_BASED_KEYS = {
  // U is the one on show, since on AZERTY Z steers.
  undo: ['u', 'z', 'Backspace', 'Control+z', 'Meta+z'],
  redo: ['y', 'Control+y', 'Control+Shift+z', 'Meta+Shift+z'],
  restart: ['r'],
  options: ['o'],
  pause: ['p', ESCAPE_IN_DIALOG],
};

function keysOf({ game, controls, commandKeys }: Definition, hosts: KeyMap | undefined): KeyMap {
  return {
    ...Object.fromEntries(Object.entries(controls).map(([name, { keys }]) => [name, keys])),
    ...(game.tickMs ? REAL_TIME_KEYS : TURN_BASED_KEYS),
    ...commandKeys,
    [CLOSE]: ['Escape'],
    ...withoutUnset(hosts),
  };
}

function holdsOf({ controls }: Definition): Hold[] {
  return Object.values(controls).filter(
    (control): control is Hold => control.release !== undefined,
  );
}

function firstModeOf({ replay, autoPlay }: FrameProps): Mode | undefined {
  if (replay) return { kind: 'replay', replay, isHosts: true, status: 'loading' };
  return autoPlay ? { kind: 'autoplay', status: 'loading' } : undefined;
}

/** Mounts a game: its player, or the `controller`'s, and all that its parts share. */
export function useFrame<T extends GameTypes>(
  definition: Definition<T>,
  source: Source,
  givenProps: FrameProps,
  ref: Ref<GameHandle<T['options'], T['state'], T['action'], T['summary']>> | undefined,
  { countdownMs, offered }: Pick<FrameConfig, 'countdownMs' | 'offered'> = {},
): Frame<T> {
  const [props, faults] = checkProps(givenProps);
  // A remembered choice must not hold where the player can no longer change it.
  const canChoose = !props.startScreen && !props.disableCommands?.includes('options');
  const latest = useLatest(definition);
  const { canUndo, hasStartScreen, optionsForDay, takesAnyChallenge } = definition;
  const hasController = !!props.controller;
  // By value: a definition may be a new object at each render, and a new config causes a render.
  const plainConfig = JSON.stringify({
    canUndo,
    hasStartScreen,
    takesAnyChallenge,
    countdownMs,
    offered: canChoose ? offered : undefined,
  });
  const config = useMemo<FrameConfig>(
    () => ({
      ...JSON.parse(plainConfig),
      optionsForDay,
      startsInDanger: (state) => !!latest.current.startsInDanger?.(state),
      releasesOf: (run) => [
        ...(hasController ? releasesByConvention(run) : []),
        ...releasesOf(run, holdsOf(latest.current)),
      ],
    }),
    [plainConfig, optionsForDay, latest, hasController],
  );
  const controller = useController<T>(
    definition.game,
    source,
    { ...props, hasStartScreen: props.startScreen ? true : undefined },
    { controller: props.controller, mode: firstModeOf(props), frame: config },
  );
  const player = playerOf<T>(controller);
  useMountEffect(() => player.setFrameConfig(config), [player, config]);
  const isRefused = source instanceof GameError;
  // A controller's player never opens this source, and so would never report it.
  useFaults(player, isRefused && hasController ? [...faults, source] : faults);
  useMountEffect(() => warnOfIgnoredProps(props, isRefused ? null : source));
  useImperativeHandle(ref, () => controller, [controller]);

  const [wasFocused, setWasFocused] = useState(false);
  const [wiring] = useState<Wiring>({ commands: [], onFocus: () => setWasFocused(true) });
  const announce = useMemo(() => createAnnouncer(wiring), [wiring]);
  const [notice, notify] = useNotices(announce);

  const router = useMemo(
    () =>
      createRouter(player, () => ({
        controls: latest.current.controls,
        commands: [...wiring.commands, ...(wiring.barCommands ?? [])],
      })),
    [player, latest, wiring],
  );
  useMountEffect(() => router.connect(), [router]);

  return {
    player,
    controller,
    definition,
    props,
    t: translator({ ...FRAME_MESSAGES, ...definition.messages }, props),
    keys: keysOf(definition, props.keys),
    router,
    wasFocused,
    notice,
    allows: (intent) =>
      !OPTIONAL_COMMANDS.some((name) => name === intent && props.disableCommands?.includes(name)),
    announce,
    notify,
    wiring,
  };
}
