import { forwardRef, useEffect, type ReactElement } from 'react';
import { claimGestures } from '../input/claim';
import { isDirection } from '../input/controls';
import { capture } from '../input/pointer';
import { routerOf } from '../input/router';
import { isStrayPress } from '../input/stray-input';
import { useConfig, usePlayer } from './context';
import { Icon } from './Icon';
import type { PartAttributes } from './props';
import { useOwnRef } from './useOwnRef';

const ARROW_ICON = 'M6 15l6-6 6 6';

function PadButton({ name }: { readonly name: string }): ReactElement {
  const player = usePlayer();
  const { definition, t } = useConfig();
  const { label = name, release } = definition.controls[name];
  // A swipe does all that this button does, unless the control is held down.
  const takesSwipe = isDirection(name) && !release && !definition.pointer;
  return (
    <button
      type="button"
      tabIndex={-1}
      data-part="pad-button"
      data-intent={name}
      data-swipes={takesSwipe || undefined}
      aria-label={t(label)}
      onPointerDown={({ currentTarget, nativeEvent }) => {
        if (isStrayPress(player.element) || !capture(currentTarget, nativeEvent)) return;
        player.element?.focus({ preventScroll: true });
        routerOf(player).press(`pad ${name}`, [name]);
      }}
      onLostPointerCapture={() => routerOf(player).release(`pad ${name}`)}
      // Keeps focus on the game itself, and a long press from opening a menu.
      onMouseDown={(event) => event.preventDefault()}
      onContextMenu={(event) => event.preventDefault()}
      // Assistive technology clicks without any pointer.
      onClick={({ detail }) => detail === 0 && routerOf(player).tap(name)}
    >
      {isDirection(name) ? <Icon path={ARROW_ICON} /> : t(label)}
    </button>
  );
}

/** The game's controls as buttons. It shows only where there is a touch screen. */
export const Pad = /* @__PURE__ */ forwardRef<HTMLDivElement, PartAttributes>(
  function Pad(attributes, ref) {
    const pad = useOwnRef(ref);
    useEffect(() => (pad.current ? claimGestures(pad.current) : undefined), [pad]);
    return (
      <div {...attributes} ref={pad} data-part="pad">
        {Object.keys(useConfig().definition.controls).map((name) => (
          <PadButton key={name} name={name} />
        ))}
      </div>
    );
  },
);
