import { Fragment, useEffect, useRef, type ReactElement } from 'react';
import { claimGestures } from '../input/claim';
import type { Command } from '../input/commands';
import { isDirection } from '../input/controls';
import { capture } from '../input/pointer';
import { Button, Key } from './Button';
import type { Frame } from './frame';
import { ARROW_ICON, Icon } from './icons';
import { controlLabel } from './words';

function Keys({ frame }: { frame: Frame }): ReactElement {
  const names = Object.keys(frame.definition.controls);
  const directions = names.filter(isDirection);
  return (
    <span data-part="keys" aria-hidden>
      {directions.map((name) => (
        <Key key={name} frame={frame} intent={name} />
      ))}
      {directions.length > 0 && <span>{frame.t('move')}</span>}
      {names
        .filter((name) => !isDirection(name) && frame.keys[name]?.length)
        .map((name) => (
          <Fragment key={name}>
            <Key frame={frame} intent={name} />
            <span>{controlLabel(frame, name)}</span>
          </Fragment>
        ))}
    </span>
  );
}

/** Whether a swipe does all that a control's button does. It can't hold a control down. */
function takesSwipe({ definition }: Frame, name: string): boolean {
  return isDirection(name) && !definition.controls[name].release && !definition.pointer;
}

/** The game's controls as buttons, for touch screens. */
function Pad({ frame }: { frame: Frame }): ReactElement {
  const { player, router } = frame;
  const pad = useRef<HTMLDivElement>(null);
  useEffect(() => (pad.current ? claimGestures(pad.current) : undefined), []);
  return (
    <div ref={pad} data-part="pad">
      {Object.keys(frame.definition.controls).map((name) => (
        <button
          key={name}
          type="button"
          tabIndex={-1}
          data-part="pad-button"
          data-intent={name}
          data-swipes={takesSwipe(frame, name) || undefined}
          aria-label={controlLabel(frame, name)}
          onPointerDown={({ currentTarget, nativeEvent }) => {
            if (!capture(currentTarget, nativeEvent)) return;
            player.element?.focus({ preventScroll: true });
            router.press(`pad ${name}`, [name]);
          }}
          onLostPointerCapture={() => router.release(`pad ${name}`)}
          // Keeps focus on the game itself, and a long press from opening a menu.
          onMouseDown={(event) => event.preventDefault()}
          onContextMenu={(event) => event.preventDefault()}
          // Assistive technology clicks without any pointer.
          onClick={({ detail }) => detail === 0 && router.tap(name)}
        >
          {isDirection(name) ? <Icon path={ARROW_ICON} /> : controlLabel(frame, name)}
        </button>
      ))}
    </div>
  );
}

/** What stands under the board: the keys, the tools, and on touch screens a pad. */
export function Footer({
  frame,
  tools,
}: {
  frame: Frame;
  tools: readonly Command[];
}): ReactElement {
  const { hideParts } = frame.props;
  return (
    <>
      <div data-part="tools">
        {!hideParts?.includes('keys') && <Keys frame={frame} />}
        {tools.map(
          (tool) =>
            tool.icon && <Button key={tool.intent} frame={frame} command={tool} look="tool" />,
        )}
      </div>
      {!hideParts?.includes('pad') && <Pad frame={frame} />}
    </>
  );
}
