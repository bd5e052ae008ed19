import type { ReactElement } from 'react';
import type { Command } from '../input/intents';
import { Button } from './Button';
import { closeCommand } from './Panel';
import type { Host } from './useHost';

interface NoticeProps {
  readonly host: Host;
  readonly text: string;
  readonly offer?: Command;
  readonly isBusy?: boolean;
  onClose(): void;
}

/** A line over the display. Whoever shows it also announces it. */
export function Notice({ host, text, offer, isBusy, onClose }: NoticeProps): ReactElement {
  return (
    <div data-part="notice" aria-busy={isBusy}>
      <span>{text}</span>
      {offer && <Button host={host} command={offer} />}
      <Button host={host} look="icon" command={closeCommand(host, onClose)} />
    </div>
  );
}
