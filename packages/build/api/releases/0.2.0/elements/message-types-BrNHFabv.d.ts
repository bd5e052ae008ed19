import { S as SharedMessages, P as PuzzleKey } from './required-keys-BZ_aVSlE.js';

declare const SLIDING_PUZZLE_MESSAGES: {
    'sliding-puzzle.title': string;
    'sliding-puzzle.help': string;
    'sliding-puzzle.keys': string;
    'sliding-puzzle.board': string;
    'sliding-puzzle.size': string;
    'sliding-puzzle.time': string;
    'sliding-puzzle.peek': string;
    'sliding-puzzle.pictures': string;
    'sliding-puzzle.gap': string;
    'sliding-puzzle.gapAt': string;
    'sliding-puzzle.moved': string;
    'sliding-puzzle.verdict': string;
    solved: string;
    moves: string;
    hint: string;
    solve: string;
    boardRow: string;
    listSeparator: string;
};

declare const SLIDING_PUZZLE_OPTION_MESSAGES: {
    'sliding-puzzle.rows': string;
    'sliding-puzzle.columns': string;
    'sliding-puzzle.numbers': string;
    'sliding-puzzle.numbersOn': string;
    'sliding-puzzle.numbersOff': string;
    'sliding-puzzle.numbersOnly': string;
    'sliding-puzzle.shuffle': string;
    'sliding-puzzle.photo': string;
    'sliding-puzzle.removePhoto': string;
    'sliding-puzzle.photoNotKept': string;
    'sliding-puzzle.lighthouse': string;
    'sliding-puzzle.reef': string;
    'sliding-puzzle.rocket': string;
    'sliding-puzzle.canal': string;
    'sliding-puzzle.toucan': string;
    'sliding-puzzle.fox': string;
};

/** All of its own strings. */
type OwnSlidingPuzzleMessages = Omit<typeof SLIDING_PUZZLE_MESSAGES & typeof SLIDING_PUZZLE_OPTION_MESSAGES, keyof SharedMessages>;
type AllSlidingPuzzleMessages = SharedMessages & OwnSlidingPuzzleMessages;
/** The strings that a translation of `<SlidingPuzzle>` must have. `en` lists the optional ones too. */
type SlidingPuzzleMessages = Record<PuzzleKey | `sliding-puzzle.${RequiredName}`, string>;
type RequiredName = 'title' | 'help' | 'keys' | 'board' | 'size' | 'time' | 'peek' | 'gap' | 'moved' | 'verdict' | 'rows' | 'columns' | 'numbers' | 'numbersOn' | 'numbersOff' | 'numbersOnly' | 'shuffle' | 'photo';

export type { AllSlidingPuzzleMessages as A, SlidingPuzzleMessages as S };
