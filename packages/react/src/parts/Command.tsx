import { forwardRef, type ButtonHTMLAttributes } from 'react';
import { Button, type ButtonLook } from './Button';
import { usePlayer } from './context';
import { useCommand } from './useCommand';

/** The props of `<Command>`. */
export interface CommandProps extends Omit<ButtonHTMLAttributes<HTMLButtonElement>, 'children'> {
  /** One of `disableCommands`, or `start`, `resume` or `continue`. */
  readonly name: string;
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
