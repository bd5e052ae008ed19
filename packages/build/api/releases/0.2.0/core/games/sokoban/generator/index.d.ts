/** A level and a way to win it. */
interface GeneratedLevel {
    /** Level text, for the `level` option. */
    readonly board: string;
    /** Moves that win it, as LURD; not always the shortest. */
    readonly solution: string;
}

/** How hard a generated level is. */
type SokobanDifficulty = 'easy' | 'medium' | 'hard';
/** Which level to make. */
interface GenerateOptions {
    /** Any text or number, such as today's date. Default: 0. */
    readonly seed?: string | number;
    /** Default: `'medium'`. */
    readonly difficulty?: SokobanDifficulty;
}

/** Makes a solvable level. A seed gives the same one on every machine and in every release. */
declare function generateLevel(options?: GenerateOptions): GeneratedLevel;

export { type GenerateOptions, type GeneratedLevel, type SokobanDifficulty, generateLevel };
