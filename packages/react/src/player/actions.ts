import { drawSeed, readOptions } from './attempts';
import type { PlayerActions } from './contract';
import { mergeRecords } from './records';
import { isInPlay, type Failure } from './state';
import type { PlayerStore } from './store';
import { toGameError } from './values';

/** The named actions. Each makes a request, or changes something that is no status. */
export function createActions({ view, queued, send, update, raise }: PlayerStore): PlayerActions {
  const { game, getState } = view;
  const failuresBut = (owner: unknown): Failure[] =>
    getState().failures.filter((failure) => failure.owner !== owner);

  return {
    start: queued(() => send({ type: 'start', seed: drawSeed() })),
    newGame: queued((options) =>
      send({
        type: 'newGame',
        options: options ? readOptions(game, options) : undefined,
        seed: drawSeed(),
      }),
    ),
    restart: queued(() => send({ type: 'restart', seed: drawSeed() })),
    choose: queued((options) =>
      send({ type: 'choose', options: readOptions(game, options), seed: drawSeed() }),
    ),
    quit: queued(() => send({ type: 'quit', elapsedMs: view.elapsedMs(), seed: drawSeed() })),
    goBackTo: queued((saved) => send({ type: 'restore', saved, goesOn: true })),
    continueKept: queued(() => send({ type: 'continue' })),
    pause: queued(() => send({ type: 'pause', by: 'player' })),
    resume: queued(() => send({ type: 'resume', by: 'player' })),
    interrupt: queued(() => {
      if (game.tickMs && isInPlay(getState())) send({ type: 'pause', by: 'absence' });
    }),
    play: queued((actions, by = 'player') => send({ type: 'play', actions, by })),
    undo: queued(() => send({ type: 'undo' })),
    redo: queued(() => send({ type: 'redo' })),

    watch: queued((replay, isHosts = false) => send({ type: 'watch', replay, isHosts })),
    attract: queued(() => send({ type: 'attract' })),
    show: queued((showing, events) => send({ type: 'show', showing, events })),
    returnFrom: queued((from) => send({ type: 'return', from })),

    remember: queued((name, value) => {
      update({ remembered: { ...getState().remembered, [name]: value } });
      raise({ type: 'remember', name, value });
    }),
    addRecords: queued((theirs) => {
      const records = mergeRecords(game, getState().records, theirs);
      if (records !== getState().records) update({ records });
    }),
    setHelp: queued((help) => {
      if (isInPlay(getState())) update({ help });
    }),
    markAssisted: queued(() => {
      update({ isAssisted: true });
      raise({ type: 'save' });
    }),
    setWaitingForArt: queued((isWaitingForArt) => {
      if (isWaitingForArt !== getState().isWaitingForArt) update({ isWaitingForArt });
    }),

    report: queued((error, failure) => {
      if (failure) update({ failures: [...failuresBut(failure.owner), failure] });
      raise({ type: 'error', error: toGameError(error) });
    }),
    clearFailure: queued((owner) => {
      const failures = failuresBut(owner);
      if (failures.length < getState().failures.length) update({ failures });
    }),
  };
}
