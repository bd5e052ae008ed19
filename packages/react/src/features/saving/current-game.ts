import { drawSeed, lengthOf } from '../../player/attempts';
import type { Player } from '../../player/contract';
import { attemptToKeep, hasEnded, isUnderWay, type PlayerState } from '../../player/state';
import type { Entry } from './format';
import type { Journal } from './journal';
import { findChoices, openDefaultSave, showSaved, termsOf } from './opening';
import type { SavingTypes } from './props';
import { hasMoves, isWorthKeeping, writeSave, type Save, type Stamp } from './saved-game';
import { createSlot, hasStamp, type Line } from './slot';
import { otherGame } from './store-summary';

/** The game of one set of options, from its opening until they change. */
export interface CurrentGame {
  /** Whether it has opened, and the player isn't in the middle of changing to a save. */
  isSettled(): boolean;
  /** Whether it is at another position than was last taken up or recorded. */
  hasChanged(): boolean;
  /** Puts the game as it is now in the journal. */
  record(): void;
  /** Shows what the journal's view holds for these options, if that is news. */
  refresh(): void;
  close(): void;
}

interface Context {
  readonly journal: Journal;
  isSibling(journalId: string): boolean;
  onDamage(what: string, cause?: unknown): void;
  /** There may be something to write. */
  onEdit(): void;
}

/** The position that was last taken up or recorded. */
interface Known {
  readonly stamp: Stamp;
  /** Saves with that stamp differ in the time played, or by a quit. These are the ones seen here. */
  readonly versions: Set<string>;
  readonly position?: unknown;
  readonly isAssisted?: boolean;
}

const NOTICE = 'playedElsewhere';
/** No save has it. */
const NO_STAMP = { by: '' };

/** Changes at each move and at the first hint, and at nothing else. */
function positionOf(state: PlayerState): Pick<Known, 'position' | 'isAssisted'> {
  const position = state.kept?.run ?? (isUnderWay(state) ? state.run : state.ending);
  return { position, isAssisted: (state.kept ?? state).isAssisted };
}

const isPlayed = (state: PlayerState): boolean => hasMoves(state.kept ?? state);
const journalIdOf = ({ by }: Save): string => String(by).split('.')[0];
const stampOf = ({ at, by }: Save): Stamp => ({ at, by }) as Stamp;
const versionOf = ({ of, wasQuit }: Save): string => JSON.stringify([of, wasQuit]);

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
  let line = player.getState().status === 'loading' ? undefined : lineFrom(NO_STAMP);
  let known: Known = { stamp: NO_STAMP, versions: new Set() };
  let isChanging = false;

  function hasChanged(): boolean {
    const { position, isAssisted } = positionOf(player.getState());
    return position !== known.position || isAssisted !== !!known.isAssisted;
  }

  function record(): void {
    if (!line || isChanging) return;
    const [ours, state, isMove] = [line, player.getState(), hasChanged()];
    if (isMove) {
      const at = Math.max(Date.now(), known.stamp.by === ours.id ? Number(known.stamp.at) + 1 : 0);
      known = { stamp: { at, by: ours.id }, versions: new Set(), ...positionOf(state) };
    }
    const { stamp, versions } = known;
    const attempt = attemptToKeep(state, player.elapsedMs());
    const game =
      attempt && isWorthKeeping(attempt) ? { attempt, wasQuit: !!state.kept } : undefined;
    const length = game ? lengthOf(game.attempt) : 0;
    let encoded: Save | undefined;
    /** Encoding waits for a write, of which a slow store has one for many moves. */
    function save(): Save {
      encoded ??= writeSave(game, stamp);
      versions.add(versionOf(encoded));
      return encoded;
    }

    if (isMove) {
      const last = length > 0 || hasEnded(state.status) ? { last: state.recordKey } : {};
      journal.add(ours, (entry) => ({ ...slot.put(entry, ours, save(), length), ...last }));
    } else if (length > 0) {
      // The time played, or a quit, is no move to put against another tab's.
      const isAsLeft = (main: Save): boolean =>
        hasStamp(main, stamp) && versions.has(versionOf(main));
      const update = (entry: Entry): Entry =>
        slot.change(entry, ({ main }) => (main.text && isAsLeft(main) ? { main: save() } : {}));
      journal.add(slot, update);
    }
  }

  /** Begins a line from a save. `show` changes the player, and says if that needs no storing. */
  function follow(save: Save, show: () => boolean, outranks?: Stamp): void {
    isChanging = true;
    const isStored = show();
    // This is queued behind the player's changes.
    player.batch(() => {
      const [stamp, versions] = [stampOf(save), new Set([versionOf(save)])];
      line = lineFrom(stamp, outranks);
      known = { stamp, versions, ...(isStored && positionOf(player.getState())) };
      isChanging = false;
      onEdit();
    });
  }

  /** A stored game comes before the host's, unless nobody has moved in it. */
  function open(main: Save): void {
    const stored = slot.gameOf(main);
    follow(main, () => {
      const hasPlay = !!stored && hasMoves(stored.attempt);
      if (!hasPlay && openDefaultSave(player)) return false;
      const state = player.getState();
      const saved = hasPlay || !state.pending ? stored : undefined;
      const chosen = findChoices(state);
      if (saved) showSaved(player, saved);
      else player.release(chosen);
      if (saved && chosen) player.choose(chosen);
      return !!saved;
    });
  }

  function isOtherLine(save: Save): boolean {
    const isThisLine = save.by === line?.id || hasStamp(save, line?.base);
    return !isThisLine && !isSibling(journalIdOf(save));
  }

  function isNews(main: Save): boolean {
    return hasStamp(main, known.stamp) ? !known.versions.has(versionOf(main)) : isOtherLine(main);
  }

  function takeUp(main: Save): void {
    const state = player.getState();
    const saved = slot.gameOf(main);
    // An end screen stays until the player leaves it, and a store that was emptied ends no game.
    if (hasEnded(state.status) || (!saved && main.at === undefined)) return;
    const isOverElsewhere = !saved && isPlayed(state);
    follow(main, () => {
      if (saved) showSaved(player, saved);
      else if (isOverElsewhere) player.reopen(findChoices(state));
      return !isOverElsewhere;
    });
  }

  /** Opens the oldest. The present game is set aside last, so that each has its turn. */
  function openOther(): void {
    player.batch(() => {
      if (hasChanged()) record();
      const { main, aside } = slot.find(journal.view());
      const other = aside.filter(isOtherLine).find(slot.gameOf);
      const saved = other && slot.gameOf(other);
      player.dismiss(NOTICE);
      if (!saved) return;
      player.focus();
      const show = (): boolean => {
        showSaved(player, { ...saved, wasQuit: false });
        return false;
      };
      follow(other, show, stampOf(main));
    });
  }

  function offerOthers(aside: readonly Save[]): void {
    const others = aside.filter(isOtherLine);
    player.set(otherGame, others.length > 0 ? openOther : undefined);
    if (others.every(({ isDismissed }) => isDismissed)) return player.dismiss(NOTICE);
    if (player.getState().notices.some(({ id }) => id === NOTICE)) return;
    const dismiss = (save: Save): Save => ({ ...save, isDismissed: true });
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
      if (line && isNews(main) && hasChanged() && isPlayed(player.getState())) {
        record();
        onEdit();
        ({ main, aside } = slot.find(journal.view()));
      }
      if (!line) open(main);
      else if (isNews(main)) takeUp(main);
      player.batch(() => offerOthers(aside));
    },
    close() {
      player.dismiss(NOTICE);
      player.set(otherGame, undefined);
    },
  };
}
