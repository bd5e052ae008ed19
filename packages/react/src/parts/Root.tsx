import { GameError } from '@gamelets/core/internal/errors';
import { useEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { TAB_STOP } from '../input/keyboard';
import { byRevision } from '../player/by-revision';
import { reportFault } from '../player/callbacks';
import { propChecksOf, type Config } from '../player/config';
import type { Player } from '../player/contract';
import { showingOf, shownStatus } from '../player/state';
import { RootContext, useRoot, type RootContextValue } from './context';
import { usePlayerState } from './hooks';
import type { DivAttributes, PartProps } from './props';
import { TAB_STOP_ATTRIBUTES, tabStopOf } from './tab-stop';
import { useInput } from './useInput';
import { useOverridableRootStyles } from './useOverridableRootStyles';
import { useUniqueId } from './useUniqueId';
import { warnIfUnstyled } from './warn-if-unstyled';

/** The props that neither the player nor a feature owns. */
function divAttributesOf({ props, features }: Config): DivAttributes {
  const owned = propChecksOf(features);
  const isForRoot = (name: string): boolean =>
    !Object.hasOwn(owned, name) && !TAB_STOP_ATTRIBUTES.test(name);
  return Object.fromEntries(Object.entries(props).filter(([name]) => isForRoot(name)));
}

/** At mount alone: React runs effects again when it shows a tree that it had hidden. */
function useArrival(player: Player, { autoFocus }: PartProps, hasOwnLayout: boolean): void {
  const isDue = useRef(true);
  useEffect(() => {
    if (!isDue.current) return;
    isDue.current = false;
    warnIfUnstyled(player.element);
    if (hasOwnLayout && !player.element?.querySelector(TAB_STOP)) {
      const message = "A game's children are its layout, and must hold <Board /> from /parts";
      reportFault(player, new GameError('invalid-option', message));
    }
    if (autoFocus) player.element?.focus();
  });
}

function RootElement({ children }: { readonly children: ReactNode }): ReactElement {
  const root = useRoot();
  const { player, config, hasOwnLayout } = root;
  const { definition, t } = config;
  const props = config.props as PartProps;
  const [status, showing] = usePlayerState(
    (state) => [shownStatus(state), showingOf(state)] as const,
  );
  const handlers = useInput(player, props, hasOwnLayout);
  useOverridableRootStyles(player, !!props.className && !hasOwnLayout);
  useArrival(player, props, hasOwnLayout);
  return (
    <div
      {...(hasOwnLayout ? { tabIndex: -1 } : tabStopOf(root))}
      lang={t('lang') || undefined}
      // A host's own layout keeps the page's direction, unless the language has one.
      dir={(hasOwnLayout && t('dir') === 'auto' ? '' : t('dir')) || undefined}
      {...divAttributesOf(config)}
      ref={player.attach}
      className={props.className ? `gamelets ${props.className}` : 'gamelets'}
      data-game={definition.game.id}
      data-status={status}
      data-mode={showing}
      data-gamelets-theme={props.theme ?? 'auto'}
      data-layout={hasOwnLayout ? 'own' : undefined}
      {...handlers}
    >
      {children}
    </div>
  );
}

type RootProps = Pick<RootContextValue, 'player' | 'config' | 'board' | 'hasOwnLayout'> & {
  readonly children: ReactNode;
};

/** The element that takes a game's focus and keys, and the context that its parts read. */
export function Root({ children, ...given }: RootProps): ReactElement {
  const withConfig = byRevision((state) => ({ ...state, ...given.config, revision: {} }));
  return (
    <RootContext.Provider value={{ ...given, withConfig, helpId: useUniqueId() }}>
      <RootElement>{children}</RootElement>
    </RootContext.Provider>
  );
}
