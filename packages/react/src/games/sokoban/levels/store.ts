import { createStore } from 'zustand/vanilla';
import type { Player } from '../../../player/contract';
import { toGameError } from '../../../player/values';
import type { SokobanTypes } from '../definition';
import type { SokobanProps } from '../props';
import { freshLevels, namingOf } from './naming';
import type { Collection, Levels, LevelsState, Reading, Selection } from './selection';

export function createLevels(firstProps: SokobanProps): Levels {
  const { setState, ...store } = createStore(() => freshLevels(firstProps));
  let player: Player<SokobanTypes>;
  let props = firstProps;
  let reading: Reading = { defaultSave: props.defaultSave ?? undefined, begun: 0, newest: 0 };
  /** What the last load was begun for. */
  let job: { collection: unknown; abort: AbortController } | undefined;

  let storageGeneration = 0;
  const propsListeners = new Set<() => void>();
  const getProps = (): SokobanProps => props;

  function select(selection: Selection & Partial<LevelsState>): void {
    setState({ isPicked: false, ...selection, isLoading: false, error: undefined });
  }

  /** The campaign has its first board to fall back on. */
  function fail(cause: unknown, retry?: () => void): void {
    const isCampaign = store.getState().kind === 'campaign' && !!retry;
    setState({
      index: 0,
      collection: undefined,
      named: undefined,
      isPicked: false,
      isLoading: false,
      error: isCampaign ? undefined : toGameError(cause),
    });
    if (isCampaign) player.report(cause, { topic: 'download', owner: store, retry });
  }

  function load(): void {
    job?.abort.abort();
    const { signal } = (job = { collection: props.collection, abort: new AbortController() }).abort;
    const ours = reading;
    const isWanted = (): boolean => ours === reading;
    player.clearFailure(store);
    import('./index').then(
      ({ loadLevels }) =>
        loadLevels(store.getState(), getProps, ours, signal).then(
          (selection) => isWanted() && selection && select(selection),
          (error) => isWanted() && error !== signal.reason && fail(error),
        ),
      (error) => !signal.aborted && fail(error, load),
    );
  }

  function show(index: number, collection: Collection, isPicked: boolean): void {
    const { board } = collection.levels[index];
    const { given, run, status } = player.getState();
    select({ collection, index, isPicked });
    // The player begins afresh by itself only for another board than it was last given.
    const isSpent = status === 'won' || status === 'lost' || run.setup.level !== board;
    if (given.level === board && isSpent) player.newGame({ level: board });
  }

  function open(index: number, collection: Collection): void {
    const { levelIndex = index, onLevelChange } = props;
    player.focus();
    // A host controls only its own levels.
    if (levelIndex === index || collection.file) show(index, collection, true);
    else onLevelChange?.(index);
  }

  /** Goes to the host's `levelIndex`: at once if that level is to hand. Loading refuses a bad one. */
  function follow(levelIndex: number): void {
    const { kind, named } = store.getState();
    if (kind === 'fixed' || kind === 'seeded' || props.challenge) return;
    if (!Number.isInteger(levelIndex) || !named?.levels[levelIndex]) return load();
    reading.levelIndex = levelIndex;
    show(levelIndex, named, false);
  }

  return {
    ...store,
    getProps,
    onProps(listener) {
      propsListeners.add(listener);
      return () => propsListeners.delete(listener);
    },
    configure(nextPlayer, nextProps) {
      const { levelIndex } = nextProps;
      const isOtherLevel = !Object.is(levelIndex, props.levelIndex);
      const isOtherDefault = !Object.is(nextProps.defaultLevelIndex, props.defaultLevelIndex);
      const mayMendError = (isOtherLevel || isOtherDefault) && !!store.getState().error;
      player = nextPlayer;
      props = nextProps;
      // Another store has a level of its own.
      const isOtherStore =
        player.getState().storageGeneration !== storageGeneration && !props.controller;
      storageGeneration = player.getState().storageGeneration;
      if (isOtherStore || mayMendError || namingOf(props).key !== store.getState().key) {
        job?.abort.abort();
        job = undefined;
        reading = { begun: 0, newest: 0 };
        setState(freshLevels({ ...props, defaultSave: undefined }), true);
      }
      const { kind, isLoading } = store.getState();
      const isOtherFile = kind === 'collection' && job?.collection !== props.collection;
      if (isOtherFile || (isLoading && (!job || job.abort.signal.aborted))) load();
      else if (isOtherLevel && levelIndex !== undefined) follow(levelIndex);
      for (const listener of propsListeners) listener();
    },
    open(index, collection = store.getState().collection) {
      if (collection) return open(index, collection);
      const retry = (): void => this.open(index);
      player.clearFailure(store);
      import('./index').then(
        ({ CAMPAIGN_LEVELS }) => open(index, CAMPAIGN_LEVELS),
        (error) => player.report(error, { topic: 'download', owner: store, retry }),
      );
    },
    async openFile(file) {
      const { readFile } = await import('./index');
      const { collection, index } = await readFile(file, props);
      open(index, collection);
    },
    rest: () => job?.abort.abort(),
  };
}
