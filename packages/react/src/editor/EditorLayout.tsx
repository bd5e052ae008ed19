import { useEffect, type ReactElement } from 'react';
import { Board } from '../parts/Board';
import { useConfig, usePlayer } from '../parts/context';
import { useIsomorphicLayoutEffect, useLatest, usePlayerState } from '../parts/hooks';
import { Toolbar } from '../parts/Toolbar';
import { draftOf } from './draft';
import { drawByKey, endStroke } from './draw-input';
import { showsShapeTools } from './drawing-state';
import { textOf } from './grid';
import { followSharedLinks } from './links';
import { Palette } from './Palette';
import { PanButtons } from './PanButtons';
import { ShapeTools } from './ShapeTools';
import { adoptEditorStyles } from './styles';
import type { Trial } from './TrialGame';
import type { EditorTypes } from './types';
import { VerdictBar } from './VerdictBar';

export function EditorLayout({ onTry }: { onTry(trial: Trial): void }): ReactElement {
  const editor = usePlayer<EditorTypes>();
  const isShared = !!useConfig<EditorTypes>().props.share;
  const [element, hasShapeTools, hasPanel] = usePlayerState(
    (state) => [state.element, showsShapeTools.of(state), !!state.panel] as const,
  );
  const latestOnTry = useLatest(onTry);

  useIsomorphicLayoutEffect(() => element && adoptEditorStyles(element), [element]);
  useEffect(() => {
    if (isShared) return followSharedLinks(editor, (shared) => latestOnTry.current({ shared }));
  }, [editor, isShared, latestOnTry]);

  return (
    <div data-part="editor" data-has-panel={hasPanel || undefined}>
      <Palette />
      <Board
        onKeyDown={(event) => drawByKey(editor, event)}
        onKeyUp={({ key }) => key === 'Shift' && endStroke(editor)}
        onBlur={() => endStroke(editor)}
      />
      <PanButtons />
      {hasShapeTools && <ShapeTools />}
      <VerdictBar
        onPlay={(solution) => onTry({ level: textOf(draftOf(editor.getState()).grid), solution })}
      />
      <Toolbar />
    </div>
  );
}
