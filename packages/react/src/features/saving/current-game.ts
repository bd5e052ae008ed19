import { drawSeed } from '../../player/attempts';
import type { Player } from '../../player/contract';
import { attemptToKeep, hasEnded, isUnderWay, type PlayerState } from '../../player/state';
import type { Entry } from './format';
import type { Journal } from './journal';
import { findChoices, openDefaultSave, showSaved, termsOf } from './opening';
import type { SavingTypes } from './props';
import { hasMoves, isWorthKeeping, lengthOf, writeSave, type Save, type Stamp } from './saved-game';
import { createSlot, hasStamp, type Line } from './slot';
import { otherGame } from './store-summary';

/** The game of one set of options, from its opening until they change. */
export interface CurrentGame {
  /** Whether the player is showing the line of play, and isn't in the middle of changing to it. */
  isSettled(): boolean;
  hasChanged(): boolean;
  /** Puts the game as it is now in the journal. */
  record(): void;
  /** Shows what the journal's view holds for these options, if that is news. */
  refresh(): void;
}

interface Context {
  readonly journal: Journal;
  /** Whether another game that is mounted in this page has the journal of this id. */
  isSibling(journalId: string): boolean;
  onDamage(what: string, cause?: unknown): void;
  /** There are edits to write. */
  onEdit(): void;
}

const NOTICE = 'playedElsewhere';

/** Changes at each move, and at nothing else. */
function positionOf(state: PlayerState): unknown {
  return state.kept?.run ?? (isUnderWay(state) ? state.run : state.ending);
}

const isAssisted = (state: PlayerState): boolean => (state.kept ?? state).isAssisted;
const journalIdOf = ({ by }: Save): string => String(by).split('.')[0];
const stampOf = ({ at, by }: Save): Stamp => ({ at, by }) as Stamp;

export function createCurrentGame(player: Player<SavingTypes>, context: Context): CurrentGame {
  const { journal, isSibling, onDamage, onEdit } = context;
  const isOurs = (save: Save): boolean => journalIdOf(save) === journal.id;
  const slot = createSlot(termsOf(player.getState()), isOurs, onDamage);
  const lineFrom = (base: Stamp, outranks?: Stamp): Line => ({
    id: `${journal.id}.${drawSeed().slice(0, 5)}`,
    base,
    outranks,
  });

  // Play may have begun while this code could not be fetched.
  let line = player.getState().status === 'loading' ? undefined : lineFrom({ by: '' });
  /** The last position that was taken up or recorded. */
  let known: { stamp: Stamp; position?: unknown; isAssisted?: boolean } = { stamp: { by: '' } };
  let isChanging = false;

  function hasChanged(): boolean {
    const state = player.getState();
    return positionOf(state) !== known.position || isAssisted(state) !== !!known.isAssisted;
  }

  function record(): void {
    if (!line || isChanging) return;
    const [ours, state, isNews] = [line, player.getState(), hasChanged()];
    const attempt = attemptToKeep(state, player.elapsedMs());
    const game =
      attempt && isWorthKeeping(attempt) ? { attempt, wasQuit: !!state.kept } : undefined;
    const length = game ? lengthOf(game.attempt) : 0;
    const at = Math.max(Date.now(), known.stamp.by === ours.id ? Number(known.stamp.at) + 1 : 0);
    const stamp = isNews ? { at, by: ours.id } : known.stamp;
    known = { stamp, position: positionOf(state), isAssisted: isAssisted(state) };
    // Encoding waits for a write, which one of a slow store's may do for many moves.
    let encoded: Save | undefined;
    const save = (): Save => (encoded ??= writeSave(game, stamp));

    if (isNews) {
      const last = length > 0 || hasEnded(state.status) ? { last: state.recordKey } : {};
      journal.add(ours, (entry) => ({ ...slot.put(entry, ours, save(), length), ...last }));
    } else if (length > 0) {
      // The time played, or a quit, is no move to put against another tab's.
      const update = (entry: Entry): Entry =>
        slot.change(entry, ({ main }) =>
          main.text && hasStamp(main, stamp) ? { main: save() } : {},
        );
      journal.add(slot, update);
    }
  }

  /** Begins a line from a save. `show` changes the player, and says whether to that very save. */
  function follow(save: Save, show: () => boolean, outranks?: Stamp): void {
    isChanging = true;
    const isAsStored = show();
    // This is queued behind the player's changes.
    player.batch(() => {
      const state = player.getState();
      const stamp = stampOf(save);
      line = lineFrom(stamp, outranks);
      known = { stamp };
      if (isAsStored) known = { stamp, position: positionOf(state), isAssisted: isAssisted(state) };
      isChanging = false;
      onEdit();
    });
  }

  /** A stored game comes before the host's, unless nobody has moved in it. */
  function open(main: Save): void {
    const stored = slot.gameOf(main);
    follow(main, () => {
      const isPlayed = !!stored && hasMoves(stored.attempt);
      if (!isPlayed && openDefaultSave(player)) return false;
      const state = player.getState();
      const saved = isPlayed || !state.pending ? stored : undefined;
      const chosen = findChoices(state);
      if (saved) showSaved(player, saved);
      else player.release(chosen);
      if (saved && chosen) player.choose(chosen);
      return !!saved;
    });
  }

  function isForeign(save: Save): boolean {
    const isKnown = save.by === line?.id || hasStamp(save, line?.base);
    return !isKnown && !isSibling(journalIdOf(save));
  }

  function takeUp(main: Save): void {
    const state = player.getState();
    const saved = slot.gameOf(main);
    // An end screen stays until the player leaves it, and a store that was emptied ends no game.
    if (hasEnded(state.status) || (!saved && main.at === undefined)) return;
    follow(main, () => {
      if (saved) showSaved(player, saved);
      else if (hasMoves(state.kept ?? state)) player.reopen(findChoices(state));
      return !!saved || !hasMoves(state.kept ?? state);
    });
  }

  /** The oldest comes first, and the present game goes last, so that each has its turn. */
  function othersIn(aside: readonly Save[]): Save[] {
    return aside.filter((save) => isForeign(save) && !hasStamp(save, known.stamp));
  }

  function openOther(): void {
    player.batch(() => {
      record();
      const { main, aside } = slot.find(journal.view());
      const other = othersIn(aside).find(slot.gameOf);
      const saved = other && slot.gameOf(other);
      if (!saved) return player.dismiss(NOTICE);
      player.focus();
      const show = (): boolean => {
        showSaved(player, { ...saved, wasQuit: false });
        return false;
      };
      follow(other, show, stampOf(main));
    });
  }

  function offerOthers(aside: readonly Save[]): void {
    const state = player.getState();
    const others = othersIn(aside);
    player.set(otherGame, others.length > 0 ? openOther : undefined);
    if (others.every(({ isDismissed }) => isDismissed)) return player.dismiss(NOTICE);
    if (state.notices.some(({ id }) => id === NOTICE)) return;
    const dismiss = (save: Save): Save =>
      others.some((other) => hasStamp(save, stampOf(other)))
        ? { ...save, isDismissed: true }
        : save;
    player.notify({
      id: NOTICE,
      message: NOTICE,
      offer: { name: 'otherGame', run: openOther },
      onClose() {
        journal.add({}, (entry) =>
          slot.change(entry, (now) => ({ aside: now.aside.map(dismiss) })),
        );
        onEdit();
      },
    });
  }

  return {
    isSettled: () => !!line && !isChanging,
    hasChanged,
    record,
    refresh() {
      if (isChanging) return;
      let { main, aside } = slot.find(journal.view());
      if (line && isForeign(main) && hasChanged()) {
        record();
        onEdit();
        ({ main, aside } = slot.find(journal.view()));
      }
      if (!line) open(main);
      else if (isForeign(main)) takeUp(main);
      player.batch(() => offerOthers(aside));
    },
  };
}
