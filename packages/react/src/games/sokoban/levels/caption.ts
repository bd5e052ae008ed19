import { openLevelOf, type SokobanPlayerState } from './state';

/** The id of the chapter on show, and the line under the board: its name, or a title and author. */
export function captionOf(state: SokobanPlayerState): { chapter?: string; credit?: string } {
  const { show, resolved, t } = state;
  // Of all that can be on show, only the replay of the player's own game is of the open level.
  if (!resolved.open || (show && show.endsAt !== 'newRun')) return {};
  const { collection, index } = resolved.open;
  const chapter = collection.chapters?.find(({ end }) => index < end)?.id;
  const { title, author } = openLevelOf(state) ?? {};
  const credit = [chapter && t(`sokoban.${chapter}`), title, author].filter(Boolean).join(' · ');
  return { chapter, credit };
}
