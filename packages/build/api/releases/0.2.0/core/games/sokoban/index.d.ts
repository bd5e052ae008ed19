import { a as SokobanAction } from '../../rules-BJEcsNiD.js';
export { b as SokobanEvent, c as SokobanLevel, d as SokobanOptions, e as SokobanSquare, S as SokobanState, f as SokobanSummary, s as sokoban } from '../../rules-BJEcsNiD.js';
import '../../game-lC1oCClT.js';
import '../../grid-Dki677TO.js';

/** One playable level of a collection. */
interface SokobanCollectionLevel {
    /** '' if the file gives none. */
    readonly title: string;
    /** The level's own author, else the collection's, else ''. */
    readonly author: string;
    /** Plain level text, the same however the file spelt it. */
    readonly board: string;
    /** The file's move lists that win this level, as plain LURD. */
    readonly solutions: readonly string[];
}
/** Something in a collection that had to be left out. */
interface SokobanCollectionProblem {
    /** The line of the file where the level starts, counting from 1. */
    readonly line: number;
    /** Which level it is, and the cause. */
    readonly message: string;
}
/** The contents of a level file. */
interface SokobanCollection {
    /** '' if the file gives none. */
    readonly title: string;
    /** '' if the file gives none. */
    readonly author: string;
    /** The playable levels, in the file's order; at least one. */
    readonly levels: readonly SokobanCollectionLevel[];
    /** The levels that can't be played. */
    readonly problems: readonly SokobanCollectionProblem[];
}
/**
 * Reads a level file in XSB/TXT, .sok or SLC, of up to 16 MB. A bad level goes to `problems`;
 * a file with no playable level throws `GameError`.
 */
declare function parseCollection(source: string | Uint8Array | ArrayBuffer): SokobanCollection;

/** Reads moves written as `l u r d`, in either case, run-length encoded or not. Throws `GameError`. */
declare function parseLurd(text: string): SokobanAction[];

export { SokobanAction, type SokobanCollection, type SokobanCollectionLevel, type SokobanCollectionProblem, parseCollection, parseLurd };
