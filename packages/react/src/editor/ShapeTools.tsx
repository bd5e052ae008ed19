import type { ReactElement } from 'react';
import { Button } from '../parts/Button';
import { useConfig, usePlayer } from '../parts/context';
import { usePlayerState } from '../parts/hooks';
import { draftOf, edit } from './draft';
import type { Grid } from './grid';
import { closeWall, flip, grow, shrink, turn } from './shape';
import type { EditorTypes } from './types';

const RESIZES = [
  ['shrink', shrink, 'M6 12h12'],
  ['grow', grow, 'M12 6v12M6 12h12'],
] as const;
const CHANGES = [
  ['turn', turn, 'turned'],
  ['flip', flip, 'flipped'],
  ['closeWall', closeWall, 'wallClosed'],
] as const;

/** Resizing, turning and closing. They stand under the board, so that each change is seen. */
export function ShapeTools(): ReactElement {
  const editor = usePlayer<EditorTypes>();
  const { t } = useConfig();
  const { grid } = usePlayerState(draftOf);
  const sizeOf = ({ rows, columns }: Grid): string => t('editor.size', { rows, columns });

  function change(next: Grid | undefined, said?: string): void {
    if (!next) return editor.notify({ id: 'shape', message: 'editor.noRoomForWall' });
    editor.dismiss('shape');
    editor.announce(said ?? sizeOf(next));
    edit(editor, { grid: next });
  }

  return (
    <div data-part="editor-bar" role="group" aria-label={t('editor.shape')}>
      <div data-part="sides">
        {(['top', 'bottom', 'left', 'right'] as const).map((side) => (
          <div key={side}>
            <span>{t(`editor.${side}`)}</span>
            {RESIZES.map(([name, resize, icon]) => {
              const next = resize(grid, side);
              return (
                <Button
                  key={name}
                  name={`${name}-${side}`}
                  label={t(`editor.${name}.${side}`)}
                  icon={icon}
                  look="icon"
                  isEnabled={!!next}
                  run={() => change(next)}
                />
              );
            })}
          </div>
        ))}
      </div>
      <div data-part="text">{sizeOf(grid)}</div>
      <div data-part="actions">
        {CHANGES.map(([name, make, said]) => (
          <Button
            key={name}
            name={name}
            label={t(`editor.${name}`)}
            run={() => change(make(grid), t(`editor.${said}`))}
          />
        ))}
      </div>
    </div>
  );
}
