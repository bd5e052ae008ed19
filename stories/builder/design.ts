import type { GameTheme } from '@gamelets/react';
import { THEMES } from '../site/themes';
import { GAMES, type GameId } from './games';

/** What the reader has picked. Colours are `#rrggbb`; one that is unset is the theme's. */
export interface Design {
  readonly game: GameId;
  readonly mode?: string;
  readonly board?: string;
  readonly width: number;
  readonly theme: GameTheme;
  readonly accent?: string;
  readonly frame?: string;
  readonly piece?: string;
  readonly picture: string;
  /** Whether the game's sample stands in for `picture`. */
  readonly hasSample: boolean;
  readonly format: 'react' | 'html';
}

export const WIDTHS = { min: 240, max: 640, step: 20 };
const FIRST_WIDTH = 440;

function keyIn<Key extends string>(options: Record<Key, unknown>, name: unknown): Key | undefined {
  return (Object.keys(options) as Key[]).find((key) => key === name);
}

function colorIn(value: unknown): string | undefined {
  return typeof value === 'string' && /^#[\da-f]{6}$/.test(value) ? value : undefined;
}

function isWidth(value: unknown): value is number {
  return typeof value === 'number' && value >= WIDTHS.min && value <= WIDTHS.max;
}

/** The design in an address. A field that the builder couldn't have written has its default. */
export function readDesign(fields: Record<string, unknown>): Design {
  const game = keyIn(GAMES, fields.game) ?? 'snake';
  const { modes, boards = {} } = GAMES[game];
  return {
    game,
    mode: keyIn(modes, fields.mode),
    board: keyIn(boards, fields.board),
    width: isWidth(fields.width) ? fields.width : FIRST_WIDTH,
    theme: keyIn(THEMES, fields.theme) ?? 'auto',
    accent: colorIn(fields.accent),
    frame: colorIn(fields.frame),
    piece: colorIn(fields.piece),
    picture: typeof fields.picture === 'string' ? fields.picture : '',
    hasSample: fields.hasSample === true,
    format: fields.format === 'html' ? 'html' : 'react',
  };
}

/** What a design comes to. The live game and both listings are made from this alone. */
export interface Embed {
  readonly game: GameId;
  readonly props: Readonly<Record<string, unknown>>;
  readonly width: number;
  readonly variables: Readonly<Record<string, string>>;
}

/** Above this relative luminance, black has more contrast than white by WCAG's formula. */
const LIGHT = 0.179;

function inkOn(color: string): string {
  const [red, green, blue] = [1, 3, 5].map((at) => {
    const level = parseInt(color.slice(at, at + 2), 16) / 255;
    return level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue > LIGHT ? '#000' : '#fff';
}

function variablesOf({ game, accent, frame, piece }: Design): Embed['variables'] {
  return {
    ...(accent && { '--gamelets-accent': accent, '--gamelets-on-accent': inkOn(accent) }),
    ...(frame && {
      '--gamelets-surface': frame,
      '--gamelets-stage': frame,
      '--gamelets-text': inkOn(frame),
      '--gamelets-muted': inkOn(frame),
    }),
    ...(piece && { [GAMES[game].piece.variable]: piece }),
  };
}

function chosen(
  options: Readonly<Record<string, object>> = {},
  name = Object.keys(options)[0],
): object {
  return options[name];
}

/** The copied code then holds its picture, and needs nothing from this site. */
function dataUrlOf(svg: string): string {
  const compact = svg.trim().replace(/\s+/g, ' ').replaceAll('"', "'");
  return `data:image/svg+xml,${compact.replace(/[%#<>&]/g, encodeURIComponent)}`;
}

export function embedOf(design: Design): Embed {
  const { game, mode, board, width, theme } = design;
  const { modes, boards, picture } = GAMES[game];
  const url = design.hasSample ? dataUrlOf(picture.sample) : design.picture.trim();
  const props = {
    ...chosen(modes, mode),
    ...chosen(boards, board),
    ...(url && picture.toProps(url)),
    ...(theme !== 'auto' && { theme }),
  };
  return { game, props, width, variables: variablesOf(design) };
}
