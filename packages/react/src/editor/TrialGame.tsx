// Fetched to play a level.
import { parseLurd } from '@gamelets/core/internal/games/sokoban/formats/lurd';
import { sokoban } from '@gamelets/core/internal/games/sokoban/rules';
import { toReplay } from '@gamelets/core/internal/replay/format';
import { playAll, startRun } from '@gamelets/core/internal/run';
import type { SokobanCollection } from '@gamelets/core/sokoban';
import { useMemo, type ReactElement } from 'react';
import { Sokoban, type SokobanProps } from '../games/sokoban';
import { movesOf } from '../games/sokoban/lurd';
import { Board } from '../parts/Board';
import { Button } from '../parts/Button';
import { Pad } from '../parts/Pad';
import { Stats } from '../parts/Stats';
import { Toolbar } from '../parts/Toolbar';
import { CLOSE_ICON } from '../player/icons';
import { openLevel } from './open-level';
import type { Editor } from './types';
import { offerSolution } from './verdict';

/** The draft to play, or with a `solution` to watch; or else a level from a link. */
export interface Trial {
  readonly level?: string;
  readonly solution?: string;
  readonly shared?: SokobanCollection;
}

interface TrialGameProps extends Trial {
  readonly editor: Editor;
  /** The editor's props that the game shares. */
  readonly look: SokobanProps;
  onClose(): void;
}

/** The real game, in the editor's place. */
export function TrialGame({
  editor,
  level,
  solution,
  shared,
  look,
  onClose,
}: TrialGameProps): ReactElement {
  const { t } = editor.getState();
  const replay = useMemo(
    () =>
      solution ? toReplay(playAll(startRun(sokoban, { level }), parseLurd(solution))) : undefined,
    [level, solution],
  );

  const keepWin: SokobanProps['onEnd'] = (result) => {
    if (!shared) offerSolution(editor, movesOf(result.replay));
  };

  return (
    <Sokoban
      {...look}
      level={level}
      collection={shared}
      replay={replay}
      hints={!!shared}
      autoFocus={!shared}
      onEnd={keepWin}
    >
      <div data-part="editor">
        <div data-part="editor-bar">
          <Stats />
          <div data-part="actions">
            {shared && (
              <Button
                name="editShared"
                label={t('editor.editShared')}
                onClick={onClose}
                run={() => openLevel(editor, shared.levels[0], t('editor.link'))}
              />
            )}
            {/* Whoever opened a link was never in the editor. */}
            {shared ? (
              <Button name="back" label={t('close')} icon={CLOSE_ICON} look="icon" run={onClose} />
            ) : (
              <Button name="back" label={t('editor.back')} run={onClose} />
            )}
          </div>
        </div>
        <Board />
        {!replay && <Toolbar />}
        <Pad />
      </div>
    </Sokoban>
  );
}
