import {
  SlidingPuzzle,
  Snake,
  Sokoban,
  StarWar,
  type SlidingPuzzleProps,
  type SnakeProps,
  type SokobanProps,
  type StarWarProps,
} from '@gamelets/react';
import type { ElementType } from 'react';
import gift from '../public/gift.svg?raw';
import planets from '../public/planets.svg?raw';
import rocket from '../public/rocket.svg?raw';

/** What the builder offers for one game. Of modes and boards, the first is the default. */
export interface Offer<Props = object> {
  readonly label: string;
  /** The export's name, which a minified component no longer has. */
  readonly name: string;
  readonly component: ElementType;
  readonly modes: Readonly<Record<string, Props>>;
  readonly boards?: Readonly<Record<string, Props>>;
  /** The game's own main colour. */
  readonly piece: { readonly label: string; readonly variable: string };
  readonly picture: {
    readonly label: string;
    /** An SVG file's text. */
    readonly sample: string;
    toProps(url: string): Props;
  };
}

const snake: Offer<SnakeProps> = {
  label: 'Snake',
  name: 'Snake',
  component: Snake,
  modes: {
    'Player’s choice': {},
    Classic: { mode: 'classic' },
    Rush: { mode: 'rush' },
    Maze: { mode: 'maze' },
  },
  boards: { Usual: {}, '12×12': { size: 12 }, '16×16': { size: 16 }, '24×24': { size: 24 } },
  piece: { label: 'Snake', variable: '--gamelets-snake-body' },
  picture: {
    label: 'Picture of the food',
    sample: gift,
    toProps: (red) => ({ sprites: { red } }),
  },
};

const sokoban: Offer<SokobanProps> = {
  label: 'Sokoban',
  name: 'Sokoban',
  component: Sokoban,
  modes: {
    Campaign: {},
    'One easy level': { seed: 'welcome', difficulty: 'easy' },
    'One hard level': { seed: 'welcome', difficulty: 'hard' },
  },
  piece: { label: 'Walls', variable: '--gamelets-sokoban-wall' },
  picture: {
    label: 'Picture of the boxes',
    sample: gift,
    toProps: (box) => ({ sprites: { box } }),
  },
};

const slidingPuzzle: Offer<SlidingPuzzleProps> = {
  label: 'Sliding puzzle',
  name: 'SlidingPuzzle',
  component: SlidingPuzzle,
  modes: { 'Picture and numbers': {}, Picture: { numbers: 'off' }, Numbers: { numbers: 'only' } },
  boards: { '3×3': { size: 3 }, '4×4': { size: 4 }, '5×5': { size: 5 }, 'Player’s choice': {} },
  piece: { label: 'Tray', variable: '--gamelets-sliding-puzzle-tray' },
  picture: {
    label: 'Picture on the tiles',
    sample: planets,
    toProps: (image) => ({ image }),
  },
};

const starWar: Offer<StarWarProps> = {
  label: 'StarWar',
  name: 'StarWar',
  component: StarWar,
  modes: {
    'Player’s choice': {},
    Classic: { mode: 'classic' },
    Arcade: { mode: 'arcade' },
    Assault: { mode: 'assault' },
  },
  piece: { label: 'Ship', variable: '--gamelets-star-war-ship' },
  picture: {
    label: 'Picture of the ship',
    sample: rocket,
    toProps: (ship) => ({ sprites: { ship } }),
  },
};

export type GameId = 'snake' | 'sokoban' | 'sliding-puzzle' | 'star-war';

export const GAMES: Record<GameId, Offer> = {
  snake,
  sokoban,
  'sliding-puzzle': slidingPuzzle,
  'star-war': starWar,
};
