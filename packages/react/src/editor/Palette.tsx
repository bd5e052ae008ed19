import type { ReactElement } from 'react';
import { CELL } from '../games/sokoban/art';
import { useConfig } from '../parts/context';
import { Key } from '../parts/Key';
import { useCommand } from '../parts/useCommand';
import type { Draw } from '../games/sokoban/pieces';
import { Pieces } from './Pieces';
import { BRUSHES, type Brush } from './strokes';
import { useDraw } from './useDraw';

const SYMBOLS = { wall: '#', floor: ' ', goal: '.', box: '$', player: '@' };

function BrushButton({ name, draw }: { readonly name: Brush; readonly draw: Draw }): ReactElement {
  const { label, isOn, run } = useCommand(name);
  return (
    <button type="button" data-part="button" data-intent={name} aria-pressed={isOn} onClick={run}>
      <svg viewBox={`0 0 ${CELL} ${CELL}`} width="28" height="28" aria-hidden>
        <rect data-part="floor" width={CELL} height={CELL} />
        <Pieces left={0} top={0} columns={1} symbols={SYMBOLS[name]} draw={draw} />
      </svg>
      <span>{label}</span>
      <Key of={name} />
    </button>
  );
}

/** What to draw with. */
export function Palette(): ReactElement {
  const draw = useDraw();
  return (
    <div data-part="editor-bar">
      <div data-part="brushes" role="group" aria-label={useConfig().t('editor.tools')}>
        {BRUSHES.map((name) => (
          <BrushButton key={name} name={name} draw={draw} />
        ))}
      </div>
    </div>
  );
}
