import type { HTMLAttributes } from 'react';
import type { RootContextValue } from './context';

/** A host's attributes that belong to the tab stop, whichever element that is. */
export const TAB_STOP_ATTRIBUTES = /^(aria-.*|role|tabIndex)$/;

/** The attributes of the one element that Tab stops at, and that a screen reader names as the game. */
export function tabStopOf({ config, helpId }: RootContextValue): HTMLAttributes<HTMLDivElement> {
  return {
    role: 'application',
    tabIndex: 0,
    'aria-label': config.t('title'),
    'aria-describedby': helpId,
    ...Object.fromEntries(
      Object.entries(config.props).filter(([name]) => TAB_STOP_ATTRIBUTES.test(name)),
    ),
  };
}
