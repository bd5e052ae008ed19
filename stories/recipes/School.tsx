import { decodeLevel, encodeLevel } from '@gamelets/core/sokoban';
import { Sokoban } from '@gamelets/react';
import {
  SokobanEditor,
  type SokobanEditorProps,
  type SokobanVerdict,
} from '@gamelets/react/sokoban-editor';
import '@gamelets/react/styles.css';
import { useMemo, useState, type ReactElement } from 'react';

const FIRST_BOARD = `#######
#     #
# @$  #
#   . #
#     #
#######`;
const MIN_MOVES = 8;

/** A level counts once it is proved that it can be won. */
function homeworkOf(board: string, verdict?: SokobanVerdict): string | undefined {
  const isDone = verdict?.status === 'solvable' && verdict.solution.length >= MIN_MOVES;
  return isDone ? encodeLevel({ board, solution: verdict.solution }) : undefined;
}

interface SchoolProps extends Pick<SokobanEditorProps, 'messages'> {
  /** The address of this page, where that needs a query. */
  page?: string;
}

export function School({ page, messages }: SchoolProps): ReactElement {
  const [draft, setDraft] = useState<{ board: string; verdict?: SokobanVerdict }>({
    board: FIRST_BOARD,
  });
  // On a real site, post these short strings to your server.
  const [handedIn, setHandedIn] = useState<string>();
  const collection = useMemo(() => handedIn && decodeLevel(handedIn), [handedIn]);
  const homework = homeworkOf(draft.board, draft.verdict);
  return (
    <div className="school">
      <style>{STYLES}</style>
      <SokobanEditor
        defaultValue={FIRST_BOARD}
        storageKey="puzzle-club"
        share={page ? (level) => `${page}#${level}` : true}
        messages={messages}
        onChange={(board) => setDraft({ board })}
        onVerdict={(verdict) => setDraft(({ board }) => ({ board, verdict }))}
      />
      <div>
        <h2>Puzzle club</h2>
        <p>
          This week: draw a level that takes at least {MIN_MOVES} moves. Share it with a friend, or
          hand it in for the class to play.
        </p>
        <button
          className="school-button"
          disabled={!homework}
          onClick={() => setHandedIn(homework)}
        >
          Hand it in
        </button>
        {collection && <Sokoban collection={collection} messages={messages} />}
      </div>
    </div>
  );
}

const STYLES = `
.school {
  --gamelets-accent: light-dark(#0b6b7a, #7fdbe8);
  color-scheme: light dark;
  display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 340px), 1fr)); gap: 24px; align-items: start;
  padding: clamp(8px, 3vw, 28px); border-radius: 20px;
  background: light-dark(#fff7d9, #24220f); color: light-dark(#2b2708, #fff7d9); font: 17px / 1.45 system-ui, sans-serif;
}
.school h2 { margin: 0; font-size: clamp(28px, 5vw, 40px); }
.school-button {
  min-height: 44px; margin-bottom: 16px; padding: 0 20px; border: 0; border-radius: 12px;
  background: #0b6b7a; color: #fff; font: inherit; font-weight: 700;
}
.school-button:disabled { opacity: 0.45; }`;
