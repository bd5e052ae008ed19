import { S as SharedMessages, P as PuzzleKey } from './required-keys-BZ_aVSlE.js';

declare const SOKOBAN_MESSAGES: {
    'sokoban.title': string;
    'sokoban.help': string;
    'sokoban.keys': string;
    'sokoban.board': string;
    'sokoban.seeAll': string;
    'sokoban.level': string;
    'sokoban.levels': string;
    'sokoban.next': string;
    'sokoban.pushes': string;
    'sokoban.verdict': string;
    'sokoban.playerAt': string;
    'sokoban.boxAt': string;
    'sokoban.placed': string;
    'sokoban.stuck': string;
    'sokoban.window': string;
    'sokoban.wall': string;
    'sokoban.floor': string;
    'sokoban.goal': string;
    'sokoban.outside': string;
    'sokoban.box': string;
    'sokoban.boxOnGoal': string;
    'sokoban.stuckBox': string;
    'sokoban.player': string;
    'sokoban.playerOnGoal': string;
    solved: string;
    moves: string;
    hint: string;
    solve: string;
    boardRow: string;
    listSeparator: string;
};

declare const SOKOBAN_OPTION_MESSAGES: {
    'sokoban.numbered': string;
    'sokoban.author': string;
    'sokoban.progress': string;
    'sokoban.solvedIn': string;
    'sokoban.solvedWithHelp': string;
    'sokoban.locked': string;
    'sokoban.chapterStars': string;
    'sokoban.porch': string;
    'sokoban.shed': string;
    'sokoban.attic': string;
    'sokoban.cellar': string;
    'sokoban.vault': string;
    'sokoban.gardens': string;
    'sokoban.page': string;
    'sokoban.range': string;
    'sokoban.problems': string;
    'sokoban.problem': string;
    'sokoban.firstProblem': string;
    'sokoban.open': string;
    'sokoban.openFailed': string;
    'sokoban.openAnother': string;
    'sokoban.closeFile': string;
    'sokoban.fileNotKept': string;
    'sokoban.lurd': string;
    'sokoban.copy': string;
    'sokoban.pasted': string;
    'sokoban.copied': string;
    'sokoban.copyFailed': string;
    'sokoban.play': string;
    'sokoban.playFailed': string;
};

/** All of its own strings. */
type OwnSokobanMessages = Omit<typeof SOKOBAN_MESSAGES & typeof SOKOBAN_OPTION_MESSAGES, keyof SharedMessages>;
type AllSokobanMessages = SharedMessages & OwnSokobanMessages;
/** The strings that a translation of `<Sokoban>` must have. `en` lists the optional ones too. */
type SokobanMessages = Record<PuzzleKey | `sokoban.${RequiredName}`, string>;
type RequiredName = 'title' | 'help' | 'keys' | 'board' | 'level' | 'levels' | 'next' | 'pushes' | 'verdict' | 'playerAt' | 'boxAt' | 'placed' | 'stuck' | 'window' | 'wall' | 'floor' | 'goal' | 'outside' | 'box' | 'boxOnGoal' | 'stuckBox' | 'player' | 'playerOnGoal' | 'numbered' | 'author' | 'progress' | 'solvedIn' | 'solvedWithHelp' | 'page' | 'range' | 'problems' | 'problem' | 'open' | 'openFailed' | 'lurd' | 'copy' | 'copied' | 'copyFailed' | 'play' | 'playFailed';

export type { AllSokobanMessages as A, SokobanMessages as S };
