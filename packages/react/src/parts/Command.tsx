import { forwardRef, type ButtonHTMLAttributes } from 'react';
import { Button, type ButtonLook } from './Button';
import { usePlayer } from './context';
import { useCommand } from './useCommand';

/** The props of `<Command>`. Children take the place of its icon, label and key. */
export interface CommandProps<
  Name extends string = string,
> extends ButtonHTMLAttributes<HTMLButtonElement> {
  readonly name: Name;
  /** Default: `'secondary'`. */
  readonly look?: ButtonLook;
}

/** The game's own button for a command. */
export const Command = /* @__PURE__ */ forwardRef<HTMLButtonElement, CommandProps>(function Command(
  { name, ...attributes },
  ref,
) {
  const player = usePlayer();
  return <Button {...useCommand(name)} {...attributes} run={() => player.run(name)} ref={ref} />;
});
