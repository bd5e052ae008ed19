import type { ReactElement } from 'react';
import { tap, type Command, type Send } from '../input/intents';
import { capture } from '../input/pointer';
import { Button, Key } from './Button';
import { ARROW_ICON, Icon } from './icons';
import type { Host } from './useHost';

interface ControlsProps {
  readonly host: Host;
  readonly tools: readonly Command[];
  readonly send: Send;
}

/** The bar under the board: the steering keys, the tools, and on touch screens a pad. */
export function Controls({ host, tools, send }: ControlsProps): ReactElement {
  const { engine, kit, t } = host;
  const labelOf = (intent: string): string =>
    t(intent === 'fire' ? `${engine.game.id}.fire` : intent);
  return (
    <>
      <div data-part="tools">
        <span data-part="keys" aria-hidden>
          {kit.steering.map(
            (intent) => intent !== 'fire' && <Key key={intent} host={host} intent={intent} />,
          )}
          <span>{t('move')}</span>
          {kit.steering.includes('fire') && (
            <>
              <Key host={host} intent="fire" />
              <span>{labelOf('fire')}</span>
            </>
          )}
        </span>
        {tools.map(
          (tool) =>
            tool.icon && <Button key={tool.intent} host={host} command={tool} look="tool" />,
        )}
      </div>
      <div data-part="pad">
        {kit.steering.map((intent) => (
          <button
            key={intent}
            type="button"
            tabIndex={-1}
            data-part="pad-button"
            data-intent={intent}
            aria-label={labelOf(intent)}
            onPointerDown={(event) => {
              if (!capture(event)) return;
              engine.controller.element?.focus({ preventScroll: true });
              send(intent, true);
            }}
            onLostPointerCapture={() => send(intent, false)}
            // Keeps focus on the game itself, and a long press from opening a menu.
            onMouseDown={(event) => event.preventDefault()}
            onContextMenu={(event) => event.preventDefault()}
            // Assistive technology clicks without any pointer.
            onClick={({ detail }) => detail === 0 && tap(send, intent)}
          >
            {intent === 'fire' ? labelOf('fire') : <Icon path={ARROW_ICON} />}
          </button>
        ))}
      </div>
    </>
  );
}
