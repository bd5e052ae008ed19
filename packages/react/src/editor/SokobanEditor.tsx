import {
  forwardRef,
  useEffect,
  useImperativeHandle,
  useRef,
  useState,
  type ReactElement,
} from 'react';
import { saving } from '../features/saving';
import { playerOf, type ControllerOf } from '../frame/controller';
import { partsFeature } from '../frame/parts-feature';
import { Frame } from '../frame/Frame';
import { withModule } from '../player/on-demand';
import { EDITOR } from './definition';
import { EditorLayout } from './EditorLayout';
import type { Trial, TrialGame } from './TrialGame';
import type { Editor, EditorTypes, SokobanEditorHandle, SokobanEditorProps } from './types';

const GAME_COMMANDS = ['pause', 'restart'];

/** Draw a Sokoban level, learn whether it can be solved, and share it. */
export const SokobanEditor = /* @__PURE__ */ forwardRef<SokobanEditorHandle, SokobanEditorProps>(
  function SokobanEditor(props, ref): ReactElement {
    const handle = useRef<ControllerOf>(null);
    const [playing, setPlaying] = useState<{
      Game: typeof TrialGame;
      editor: Editor;
      trial: Trial;
    }>();
    const hasPlayed = useRef(false);
    useImperativeHandle(ref, () => handle.current as ControllerOf, []);

    // The editor can take focus only once it is shown again.
    useEffect(() => {
      if (!playing && hasPlayed.current) handle.current?.focus();
      hasPlayed.current = !!playing;
    }, [playing]);

    // A trial is of one owner's draft.
    useEffect(
      () => playing?.editor.onSignal(({ type }) => type === 'close' && setPlaying(undefined)),
      [playing],
    );

    function play(trial: Trial): void {
      const editor = playerOf<EditorTypes>(handle.current as ControllerOf);
      withModule(
        editor,
        () => import('./TrialGame'),
        ({ TrialGame: Game }) => setPlaying({ Game, editor, trial }),
      );
    }

    const { className, style, hidden, theme, messages, formatMessage, sprites, onError } = props;
    const look = { className, style, hidden, theme, messages, formatMessage, sprites, onError };
    const frameProps = {
      ...props,
      hidden: hidden || !!playing,
      disableCommands: GAME_COMMANDS,
      children: <EditorLayout onTry={play} />,
    };
    return (
      <>
        <Frame<EditorTypes>
          definition={EDITOR}
          features={[partsFeature, saving]}
          options={undefined}
          props={frameProps}
          handle={handle}
        />
        {playing && (
          <playing.Game
            {...playing.trial}
            editor={playing.editor}
            look={look}
            onClose={() => setPlaying(undefined)}
          />
        )}
      </>
    );
  },
);
