import { forwardRef, type ButtonHTMLAttributes } from 'react';
import { usePlayer } from './context';
import { useIsomorphicLayoutEffect } from './hooks';
import { Icon } from './Icon';
import { Key } from './Key';
import { useOwnRef } from './useOwnRef';

/** `primary` and `secondary` always show their label; a `tool` where there is room. */
export type ButtonLook = 'primary' | 'secondary' | 'tool' | 'icon';

export interface ButtonProps extends Omit<ButtonHTMLAttributes<HTMLButtonElement>, 'children'> {
  /** Its `data-intent`, and the name of the key that it shows. */
  readonly name: string;
  readonly label: string;
  readonly icon?: string;
  readonly isEnabled?: boolean;
  readonly isOn?: boolean;
  readonly look?: ButtonLook;
  run(): void;
}

export const Button = /* @__PURE__ */ forwardRef<HTMLButtonElement, ButtonProps>(function Button(
  { name, label, icon, isEnabled = true, isOn, look = 'secondary', run, ...attributes },
  ref,
) {
  const player = usePlayer();
  const button = useOwnRef(ref);
  useIsomorphicLayoutEffect(() => {
    const element = button.current;
    // A button that leaves the page must not take focus with it.
    return () => void (element?.matches(':focus') && player.element?.focus());
  }, [player, button]);
  const isIconOnly = look === 'icon' && !!icon;
  return (
    <button
      type="button"
      title={icon && label}
      aria-label={isIconOnly ? label : undefined}
      aria-pressed={isOn}
      // A really disabled button would drop focus out of the game.
      aria-disabled={!isEnabled || undefined}
      {...attributes}
      ref={button}
      data-part="button"
      data-look={look}
      data-intent={name}
      onClick={(event) => {
        // After a click, Space must go back to the game and not press this button again.
        const owner = event.currentTarget.closest<HTMLElement>('[data-part=panel],.gamelets');
        if (event.detail > 0) owner?.focus({ preventScroll: true });
        attributes.onClick?.(event);
        if (isEnabled && !event.defaultPrevented) run();
      }}
    >
      {icon && <Icon path={icon} />}
      {!isIconOnly && <span>{label}</span>}
      {!isIconOnly && <Key of={name} />}
    </button>
  );
});
