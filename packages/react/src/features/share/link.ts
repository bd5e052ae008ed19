import { GameError } from '@gamelets/core/internal/errors';
import type { Player } from '../../player/contract';
import type { ShareTypes } from './types';

/** A hash router's path, up to any parameters. */
const ROUTE = /^#!?\/[^?&#]*/;

/** The page's path and route. A query, or any other hash, may hold a token or a name. */
export function pageLink(): URL {
  // A `srcdoc` frame has no address but its parent's.
  const link = new URL(location.protocol === 'about:' ? document.baseURI : location.href);
  link.search = link.username = link.password = '';
  link.hash = ROUTE.exec(link.hash)?.[0] ?? '';
  return link;
}

/** If the host's function fails, that is reported, and the result goes with no link. */
export function linkOf(player: Player<ShareTypes>): string | undefined {
  const { share } = player.getState().props;
  const page = pageLink();
  try {
    const given = typeof share === 'function' ? share(player.getResult()) : '';
    if (!given) return page.href;
    const link = new URL(given, page);
    // A query alone means this same page, and so this route.
    if (given[0] === '?') link.hash ||= page.hash;
    return link.href;
  } catch (cause) {
    player.report(new GameError('callback-failed', `share gave no link: ${cause}`, { cause }));
    return undefined;
  }
}
