import type { GameError } from '@gamelets/core';
import type { Player } from '../../react/src/player/contract';
import styles from './element.css?inline';
import { nameAttribute } from './errors';
import type { PropTable } from './props';
import { erase, filledSlot, render } from './render';
import type { Shell, View } from './shell';

interface Handle {
  readonly internal?: Player;
  focus(): void;
}

/** Shows a component in an element: its callbacks become events, and its screens slots. */
export function createGameView(shell: Shell, component: object, table: PropTable): View {
  const { element, root, values, raise } = shell;
  const callbacks = Object.keys(table)
    .filter((name) => table[name] === 'event' && name !== 'onQuit')
    .map((name) => [name, (detail: unknown) => raise(name, detail)]);
  let handle: Handle | null = null;
  let stopHearing: (() => void) | undefined;
  const raised = new WeakSet<GameError>();
  let scopeRef: { current: unknown } | undefined;
  let wasPaused = false;
  let hasMoved = false;
  /** The game that the element had when it left the document. */
  let kept: Player | undefined;

  // As a prop, `onQuit` would put Quit on the start screen, whether or not the page listens.
  function ref(next: Handle | null): void {
    handle = next;
    stopHearing?.();
    stopHearing = next?.internal?.onSignal(({ type }) => {
      if (type === 'quit') raise('onQuit', undefined);
      if (type !== 'move' || hasMoved) return;
      hasMoved = true;
      shell.requestUpdate();
    });
  }

  function report(error: GameError): void {
    // The game reports an error again once it has been reworded.
    if (raised.has(error)) return;
    raised.add(error);
    const isFatal = handle?.internal?.getState().status === 'error';
    const prop = nameAttribute(element, table, error, isFatal);
    // A bad word in a list doesn't stop the game, so show the error here.
    if (prop && table[prop] === 'list') values.faults.set(prop, error);
    else if (!isFatal && error.code === 'invalid-option')
      console.error(`Gamelets: ${error.message}`);
    if (prop) shell.requestUpdate();
    raise('onError', error);
  }

  function propsOf({ focusScope, ...given }: Record<string, unknown>): Record<string, unknown> {
    if (focusScope !== scopeRef?.current)
      scopeRef = focusScope ? { current: focusScope } : undefined;
    // A game is never saved anywhere but where its host meant.
    if (values.lost.has('storage') || values.lost.has('asyncStorage')) delete given.storageKey;
    if (kept || shell.followsPoster) delete given.autoFocus;
    const { onProgress, ...others } = Object.fromEntries(callbacks);
    // Its code is a request of its own, which can wait until there may be something to tell.
    const mayHaveProgress = hasMoved || given.storageKey || given.progress;
    return {
      ...given,
      ...others,
      onProgress: mayHaveProgress ? onProgress : undefined,
      ref,
      focusScope: scopeRef,
      startScreen: filledSlot(element, 'start'),
      endScreen: filledSlot(element, 'end'),
      // An error at mount comes before the handle, which tells whether it is on screen.
      onError: (error: GameError) => queueMicrotask(() => report(error)),
    };
  }

  return {
    styles,
    get handle() {
      return handle;
    },
    focus: () => handle?.focus(),
    draw(given) {
      const faults = [...values.faults.values()];
      const props = propsOf(given);
      // To the game, no `paused` leaves the pause to the player. To a page, it means play on.
      if (wasPaused && props.paused === undefined) {
        render(root, component, { ...props, paused: false }, faults, kept);
      }
      wasPaused = props.paused === true;
      render(root, component, props, faults, kept);
      for (const fault of [...faults, ...values.lost.values()]) {
        if (raised.has(fault)) continue;
        raised.add(fault);
        if (!faults.includes(fault)) console.error(`Gamelets: ${fault.message}`);
        raise('onError', fault);
      }
    },
    erase() {
      kept ??= handle?.internal;
      kept?.interrupt();
      erase(root);
    },
  };
}
