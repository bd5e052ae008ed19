import type { ComponentType } from 'react';
import type { FrameFeature } from '../parts/feature';
import { lazyPart } from '../parts/on-demand';
import type { Command } from '../player/commands';
import { anything, isFunction, must } from '../player/prop-checks';
import type { Slice } from '../player/slice';
import { isInPlay } from '../player/state';
import { ZOOMED_SIDE } from './Drawing';
import { brush, cursor, shownGrid, showsDeadSquares, showsShapeTools, zoom } from './drawing-state';
import { BRUSHES } from './strokes';
import type { EditorState, EditorTypes } from './types';

const ICONS = {
  shape: 'M4 14v6h6M20 10V4h-6M4 20l6-6m4-4 6-6',
  deadSquares: 'M4 4h16v16H4zm5 5 6 6m0-6-6 6',
  zoom: 'M4 11a7 7 0 1 0 14 0 7 7 0 1 0-14 0m12 5 4 4M8 11h6m-3-3v6',
  new: 'M12 5v14M5 12h14',
  files: 'M3 6h7l2 3h9v10H3z',
  shareLevel: 'M12 15V3M8 7l4-4 4 4M5 12v8h14v-8',
};

const fetchPanels = (): Promise<typeof import('./panels')> => import('./panels');
const panel = (name: 'NewPanel' | 'FilesPanel' | 'SharePanel'): ComponentType =>
  lazyPart(async () => (await fetchPanels())[name]);

function toolbarCommands(state: EditorState): (Command<EditorTypes> | false)[] {
  const { t, props } = state;
  const { rows, columns } = shownGrid(state);
  const isZoomed = zoom.of(state) !== undefined;
  const tool = (
    name: keyof typeof ICONS,
    more?: Partial<Command<EditorTypes>>,
  ): Command<EditorTypes> => ({
    name,
    label: t(`editor.${name}`),
    icon: ICONS[name],
    isEnabled: isInPlay(state),
    places: ['toolbar'],
    run: (editor) => editor.setPanel(name),
    ...more,
  });
  const toggle = (name: keyof typeof ICONS, slice: Slice<boolean>): Command<EditorTypes> =>
    tool(name, { isOn: slice.of(state), run: (editor) => editor.set(slice, !slice.of(state)) });
  return [
    toggle('shape', showsShapeTools),
    toggle('deadSquares', showsDeadSquares),
    (isZoomed || Math.max(rows, columns) > ZOOMED_SIDE) &&
      tool('zoom', {
        isOn: isZoomed,
        run: (editor) => editor.set(zoom, isZoomed ? undefined : cursor.of(state)),
      }),
    tool('new'),
    tool('files'),
    !!props.share && tool('shareLevel'),
  ];
}

/** The brushes, the toolbar and its panels. */
export const tools: FrameFeature<EditorTypes> = {
  name: 'tools',
  props: {
    sprites: anything,
    share: must('true or a function', (value) => typeof value === 'boolean' || isFunction(value)),
  },
  keys: /* @__PURE__ */ Object.fromEntries(
    BRUSHES.map((name, index) => [name, [`Digit${index + 1}`]]),
  ),
  commands: (state) => [
    ...BRUSHES.map((name): Command<EditorTypes> => ({
      name,
      label: state.t(`editor.${name}`),
      isOn: brush.of(state) === name,
      run(editor) {
        editor.set(brush, name);
        editor.announce(state.t(`editor.${name}`));
      },
    })),
    ...toolbarCommands(state),
  ],
  panels: { new: panel('NewPanel'), files: panel('FilesPanel'), shareLevel: panel('SharePanel') },
};
