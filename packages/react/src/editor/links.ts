import type { SokobanCollection } from '@gamelets/core/sokoban';
import { pageLink } from '../features/share/link';
import { listen, together, type CleanUp } from '../player/listen';
import { withModule } from '../player/on-demand';
import { toGameError } from '../player/values';
import type { Editor } from './types';

const NOTICE = 'link';
/**
 * It ends before any full stop or bracket that a sentence left after it. As a step of a route it must
 * be long, since `#/course/L2.intro` is the host's own.
 */
const ENCODED_LEVEL = /(?:^|[#=]|\/(?=[\w.-]{24}))(L\d+\.(?:[\w.-]*[\w-])?)/;

/** It brings the readers of every file format with it. */
const fetchLinkFormat = (): Promise<
  typeof import('@gamelets/core/internal/games/sokoban/formats/link')
> => import('@gamelets/core/internal/games/sokoban/formats/link');

/** The link to a level. Throws if the host's function does. */
export function linkTo(editor: Editor, level: string): string {
  const { share } = editor.getState().props;
  const link = pageLink();
  if (typeof share === 'function') return new URL(share(level), link).href;
  link.hash = link.hash ? `${link.hash}?level=${level}` : level;
  return link.href;
}

export function encodedLevelIn(link: string): string | undefined {
  return /\s/.test(link.trim()) ? undefined : ENCODED_LEVEL.exec(link.trim())?.[1];
}

export function brokenLinkMessage(error: unknown): string {
  return toGameError(error).code === 'unknown-format' ? 'editor.newerLink' : 'editor.brokenLink';
}

/** Opens the level in the page's address, now and whenever that changes. */
export function followSharedLinks(
  editor: Editor,
  onLevel: (level: SokobanCollection) => void,
): CleanUp {
  let stopOpening: CleanUp | undefined;
  function open(): void {
    const encoded = encodedLevelIn(location.hash);
    editor.dismiss(NOTICE);
    stopOpening?.();
    if (!encoded) return;
    stopOpening = withModule(editor, fetchLinkFormat, ({ decodeLevel }) => {
      try {
        onLevel(decodeLevel(encoded));
      } catch (error) {
        editor.notify({ id: NOTICE, message: brokenLinkMessage(error) });
        editor.report(error);
      }
    });
  }
  // A store's owner arriving clears the notices, and a level can't be edited before the draft is read.
  return editor.whenever(
    ({ status }) => status === 'playing',
    () => {
      open();
      return together(listen(window, 'hashchange', open), () => stopOpening?.());
    },
  );
}
