import { useEffect, type ReactElement } from 'react';
import { Button } from './Button';
import { closeCommand, command } from './commands';
import type { Frame, Notice } from './frame';
import { usePlayerState } from './hooks';

/** The notice to show: the newest failure, which is announced as it comes, or else the frame's. */
export function useNotice(frame: Frame): Notice | undefined {
  const { player, announce, t } = frame;
  const failure = usePlayerState(player, (_, { failures }) => failures.at(-1));
  const text = failure && t(`${failure.topic}Failed`);
  useEffect(() => announce(text), [announce, text]);
  if (!failure || !text) return frame.notice;
  return {
    text,
    offer: failure.retry && command(frame, 'retry', failure.retry),
    onClose: () => player.clearFailure(failure.owner),
  };
}

export function NoticeBar({ frame, notice }: { frame: Frame; notice: Notice }): ReactElement {
  const { text, offer, isBusy, onClose } = notice;
  return (
    <div data-part="notice" aria-busy={isBusy}>
      <span>{text}</span>
      {offer && frame.allows(offer.intent) && <Button frame={frame} command={offer} />}
      <Button frame={frame} look="icon" command={closeCommand(frame, () => onClose?.())} />
    </div>
  );
}
