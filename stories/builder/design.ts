import type { GameTheme } from '@gamelets/react';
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

export function embedOf(design: Design): Embed {
  const { game, mode, board, width, theme } = design;
  const { modes, boards, picture } = GAMES[game];
  const url = design.picture.trim();
  const props = {
    ...chosen(modes, mode),
    ...chosen(boards, board),
    ...(url && picture.toProps(url)),
    ...(theme !== 'auto' && { theme }),
  };
  return { game, props, width, variables: variablesOf(design) };
}
