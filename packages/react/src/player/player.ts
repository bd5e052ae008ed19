import { createActions } from './actions';
import { reportFault, tellHost } from './callbacks';
import { findCommand } from './commands';
import { readConfig, type HostInput } from './config';
import type { Player } from './contract';
import type { Feature } from './feature';
import { fetchAhead } from './fetch-ahead';
import { firstState } from './first-state';
import { createMounting } from './mounting';
import { createOpening } from './opening';
import { createPlayerStore } from './store';

/** Creates one game's player. It touches nothing outside itself until `configure` and `connect`. */
export function createPlayer(firstInput: HostInput): Player {
  const store = createPlayerStore(firstState(readConfig(firstInput)));
  const { view, queued } = store;
  const actions = createActions(store);
  const opening = createOpening(store);
  const { getElement, ...mounting } = createMounting(store, actions, opening);
  const attached = new Set<unknown>();
  let input = firstInput;
  let reportedFaults: string[] = [];

  function attachOnce(feature: Feature, id: unknown): void {
    if (attached.has(id)) return;
    attached.add(id);
    feature.attach?.(player);
  }

  function configure(change: Partial<HostInput>): void {
    input = { ...input, ...change };
    const config = readConfig(input);
    for (const feature of config.features) attachOnce(feature, feature.name);
    opening.refresh(config);
    // Each is reported once, for as long as it lasts.
    const fresh = config.faults.filter(({ message }) => !reportedFaults.includes(message));
    reportedFaults = config.faults.map(({ message }) => message);
    for (const fault of fresh) reportFault(player, fault);
  }

  const player: Player = {
    // After the spreads, V8 would keep this getter, and so this game, in the shape of later ones.
    get element() {
      return getElement();
    },
    ...view,
    ...actions,
    ...mounting,
    getInput: () => input,
    configure: queued(configure),
    set: queued((slice, value) => {
      const { slices } = view.getState();
      if (slice.of({ slices }) === value) return;
      opening.refresh({ slices: new Map(slices).set(slice, value) });
    }),
    retryLoading: queued(opening.retry),
    batch: queued((task) => task()),
    run(name) {
      const command = findCommand(view.getState(), name);
      try {
        command?.run(player);
      } catch (error) {
        player.report(error);
      }
      return !!command;
    },
  };

  view.onSignal((signal) => tellHost(view, signal));
  view.whenever(
    (state) => state.panel && !findCommand(state, state.panel.name),
    () => actions.setPanel(),
  );
  view.whenever(
    ({ resolved }) => Object.values(resolved.fetched ?? {}),
    (fetched) => fetched.forEach((feature) => attachOnce(feature, feature)),
  );
  fetchAhead(player);
  return player;
}
