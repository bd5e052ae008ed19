import { drawSeed, readOptions } from './attempts';
import type { PlayerActions } from './contract';
import { mergeRecords } from './records';
import { isInPlay, isUnderWay, type Notice } from './state';
import type { PlayerStore } from './store';
import { toGameError } from './values';

/** The named actions. Each makes a request, or changes something that is no status. */
export function createActions({ view, queued, send, update, raise }: PlayerStore): PlayerActions {
  const { game, getState } = view;
  const noticesBut = (id: unknown): Notice[] =>
    getState().notices.filter((notice) => notice.id !== id);

  /** The request is queued after the signal, and so after whatever its listeners ask for. */
  function begin(type: 'start' | 'restart'): () => void {
    const request = queued(() => send({ type, seed: drawSeed(), elapsedMs: view.elapsedMs() }));
    return queued(() => {
      const state = getState();
      const goesOn = isUnderWay(state) && (type === 'start' || state.pace.hasHistory);
      raise({ type: 'beforeStart', replacesGame: !goesOn });
      request();
    });
  }

  return {
    start: begin('start'),
    restart: begin('restart'),
    newGame: queued((options) =>
      send({
        type: 'newGame',
        options: options ? readOptions(game, options) : undefined,
        seed: drawSeed(),
        elapsedMs: view.elapsedMs(),
      }),
    ),
    choose: queued((options) =>
      send({ type: 'choose', options: Object(options), seed: drawSeed() }),
    ),
    quit: queued(() => send({ type: 'quit', elapsedMs: view.elapsedMs(), seed: drawSeed() })),
    continueKept: queued(() => send({ type: 'continue' })),
    restore: queued((saved, how) =>
      send({ type: 'restore', saved, elapsedMs: view.elapsedMs(), ...how }),
    ),
    release: queued((chosen) => send({ type: 'release', seed: drawSeed(), chosen })),
    reopen: queued((chosen) => {
      send({ type: 'open', seed: drawSeed() });
      send({ type: 'release', seed: drawSeed(), chosen });
    }),
    pause: queued(() => send({ type: 'pause', by: 'player' })),
    resume: queued(() => send({ type: 'resume', by: 'player' })),
    interrupt: queued(() => {
      const state = getState();
      if (state.pace.pausesWhenAway && isInPlay(state)) send({ type: 'pause', by: 'absence' });
    }),
    play: queued((actions, by = 'player') => send({ type: 'play', actions, by })),
    undo: queued(() => send({ type: 'undo' })),
    redo: queued(() => send({ type: 'redo' })),
    markAssisted: queued(() => {
      update({ isAssisted: true });
      raise({ type: 'checkpoint' });
    }),

    beginShow: queued((show) => send({ type: 'beginShow', show })),
    updateShow: queued((name, change, events) =>
      send({ type: 'updateShow', name, change, events }),
    ),
    endShow: queued((name) => send({ type: 'endShow', name })),

    remember: queued((name, change) => {
      const { remembered } = getState();
      update({ remembered: { ...remembered, [name]: change(remembered[name]) } });
      raise({ type: 'remember', name, update: change });
    }),
    recall: queued((values) => update({ remembered: { ...getState().remembered, ...values } })),
    addRecords: queued((theirs) => {
      const records = mergeRecords(game, getState().records, theirs);
      if (records !== getState().records) update({ records });
    }),
    setWaitingForArt: queued((isWaitingForArt) => {
      if (isWaitingForArt !== getState().isWaitingForArt) update({ isWaitingForArt });
    }),
    engage: queued(() => {
      if (!getState().isEngaged) update({ isEngaged: true });
    }),
    setPanel: queued((name) => update({ panel: name ? { name } : undefined })),

    announce: queued((text) => {
      if (text) raise({ type: 'announce', text });
    }),
    notify: queued((notice) => {
      update({ notices: [...noticesBut(notice.id), notice] });
      if (notice.isQuiet) return;
      raise({ type: 'announce', text: getState().t(notice.message, notice.slots) });
    }),
    dismiss: queued((id) => {
      const notices = noticesBut(id);
      if (notices.length < getState().notices.length) update({ notices });
    }),
    report: queued((error) => raise({ type: 'error', error: toGameError(error) })),
  };
}
