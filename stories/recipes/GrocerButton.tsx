import { useCommand } from '@gamelets/react/parts';
import type { ReactElement } from 'react';

interface GrocerButtonProps {
  readonly command: string;
  /** A `tool` keeps its place while it can't run. The others are there only when they can. */
  readonly look?: 'main' | 'plain' | 'tool';
}

/** The brand's button. The game gives it a label in the player's language, and an icon. */
export function GrocerButton({ command, look = 'plain' }: GrocerButtonProps): ReactElement | null {
  const { label, icon, isEnabled, isOn, run } = useCommand(command);
  if (!isEnabled && look !== 'tool') return null;
  return (
    <button
      className={`grocer-button grocer-${look}`}
      disabled={!isEnabled}
      aria-pressed={isOn}
      onClick={run}
    >
      {icon && (
        <svg viewBox="0 0 24 24" aria-hidden>
          <path d={icon} />
        </svg>
      )}
      {label}
    </button>
  );
}
