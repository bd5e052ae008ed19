import type { SharedMessages } from '../../features/messages';
import type { CommonKey } from '../../features/required-keys';
import type { STAR_WAR_MESSAGES } from './messages';

/** All of its own strings. */
export type OwnStarWarMessages = Omit<typeof STAR_WAR_MESSAGES, keyof SharedMessages>;

export type AllStarWarMessages = SharedMessages & OwnStarWarMessages;

/** The strings that a translation of `<StarWar>` must have. `en` lists the optional ones too. */
export type StarWarMessages = Record<CommonKey | `star-war.${RequiredName}`, string>;

type RequiredName =
  | 'title'
  | 'help'
  | 'keys'
  | 'board'
  | 'fire'
  | 'level'
  | 'score'
  | 'lives'
  | 'verdict'
  | 'banner'
  | 'progress'
  | 'mode'
  | 'classic'
  | 'arcade'
  | 'classicHelp'
  | 'arcadeHelp';
