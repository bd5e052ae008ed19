import { S as SharedMessages, C as CommonKey } from './required-keys-BZ_aVSlE.js';

declare const STAR_WAR_MESSAGES: {
    'star-war.title': string;
    'star-war.help': string;
    'star-war.keys': string;
    'star-war.board': string;
    'star-war.fire': string;
    'star-war.level': string;
    'star-war.score': string;
    'star-war.lives': string;
    'star-war.verdict': string;
    'star-war.banner': string;
    'star-war.progress': string;
    'star-war.mode': string;
    'star-war.classic': string;
    'star-war.arcade': string;
    'star-war.classicHelp': string;
    'star-war.arcadeHelp': string;
    'star-war.assault': string;
    'star-war.assaultHelp': string;
    'star-war.wave': string;
    'star-war.waveBanner': string;
    'star-war.waveProgress': string;
    'star-war.boss': string;
    'star-war.charge': string;
    'star-war.spread': string;
    'star-war.pierce': string;
    'star-war.shield': string;
};

/** All of its own strings. */
type OwnStarWarMessages = Omit<typeof STAR_WAR_MESSAGES, keyof SharedMessages>;
type AllStarWarMessages = SharedMessages & OwnStarWarMessages;
/** The strings that a translation of `<StarWar>` must have. `en` lists the optional ones too. */
type StarWarMessages = Record<CommonKey | `star-war.${RequiredName}`, string>;
type RequiredName = 'title' | 'help' | 'keys' | 'board' | 'fire' | 'level' | 'score' | 'lives' | 'verdict' | 'banner' | 'progress' | 'mode' | 'classic' | 'arcade' | 'classicHelp' | 'arcadeHelp';

export type { AllStarWarMessages as A, StarWarMessages as S };
