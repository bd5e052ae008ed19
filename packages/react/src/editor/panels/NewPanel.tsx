import type { SokobanDifficulty } from '@gamelets/core/sokoban/generator';
import { useEffect, useState, type ReactElement } from 'react';
import { Button } from '../../parts/Button';
import { useConfig, usePlayer } from '../../parts/context';
import { Panel } from '../../parts/Panel';
import { drawSeed } from '../../player/attempts';
import { withModule } from '../../player/on-demand';
import { openLevel } from '../open-level';
import type { EditorTypes } from '../types';

const EMPTY_ROOM = ['#########', ...Array(6).fill('#       #'), '#########'].join('\n');

export function NewPanel(): ReactElement {
  const editor = usePlayer<EditorTypes>();
  const { t } = useConfig();
  const [difficulty, setDifficulty] = useState<SokobanDifficulty>();

  // Closing the panel stops the generator, so that no level arrives over later work.
  useEffect(() => {
    if (!difficulty) return;
    return withModule(
      editor,
      () => import('../../games/sokoban/searches'),
      ({ generateBoard }) => {
        const stop = new AbortController();
        generateBoard({ seed: drawSeed(), difficulty }, stop.signal).then(
          (board) => openLevel(editor, { board }),
          (error) => stop.signal.aborted || editor.report(error),
        );
        return () => stop.abort();
      },
    );
  }, [editor, difficulty]);

  return (
    <Panel title={t('editor.new')}>
      <Button
        name="clear"
        label={t('editor.clear')}
        run={() => openLevel(editor, { board: EMPTY_ROOM })}
      />
      <div data-part="text" role="status">
        {t(difficulty ? 'editor.generating' : 'editor.generate')}
      </div>
      <div data-part="actions">
        {(['easy', 'medium', 'hard'] as const).map((each) => (
          <Button
            key={each}
            name={each}
            label={t(`editor.${each}`)}
            run={() => setDifficulty(each)}
          />
        ))}
      </div>
    </Panel>
  );
}
