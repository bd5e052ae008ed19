import type { Direction } from '@gamelets/core';

/** What a player holds down or flicks to steer. */
export type Steering = Direction | 'fire';

export const FOUR_WAYS = ['left', 'up', 'down', 'right'] as const;

/** Whatever the device, input arrives as a named intent going down or up. Says if it was used. */
export type Send = (intent: string, isDown: boolean) => boolean;

/** Something a player can ask for, by key, by gamepad and, if it has an icon, by button. */
export interface Command {
  /** Names its keys, and its button's `data-intent`. */
  readonly intent: string;
  readonly label: string;
  /** SVG path data, 24×24, stroked. */
  readonly icon?: string;
  readonly isDisabled?: boolean;
  /** On a screen, the button that Enter presses. Default: the first. */
  readonly isPrimary?: boolean;
  /** For a toggle. */
  readonly isOn?: boolean;
  /** Whether a held key repeats it. */
  readonly repeats?: boolean;
  run(): void;
}

/** Starts, resumes or plays again: whatever the screen's first button does. */
export const CONFIRM = 'confirm';

export function primaryOf(commands: readonly Command[]): Command | undefined {
  return commands.find(({ isPrimary }) => isPrimary) ?? commands[0];
}

export function tap(send: Send, intent: string): void {
  send(intent, true);
  send(intent, false);
}
