import type { ReactElement } from 'react';
import { isTakenAway } from '../player/commands';
import { CLOSE_ICON } from '../player/icons';
import { CLOSE } from '../player/keys';
import { closeNotice } from '../player/standard-commands';
import { Button } from './Button';
import { useConfig, usePlayer } from './context';
import { usePlayerState } from './hooks';

/** The newest notice. */
export function NoticeBar(): ReactElement | null {
  const player = usePlayer();
  const { t } = useConfig();
  const [notice, offer] = usePlayerState((state) => {
    const newest = state.notices.at(-1);
    const isOffered = newest?.offer && !isTakenAway(state, newest.offer.name);
    return [newest, isOffered ? newest.offer : undefined] as const;
  });
  if (!notice) return null;
  const { message, slots, isBusy } = notice;
  return (
    <div data-part="notice" aria-busy={isBusy}>
      <span>{t(message, slots)}</span>
      {offer && (
        <Button name={offer.name} label={t(offer.message ?? offer.name, slots)} run={offer.run} />
      )}
      <Button
        name={CLOSE}
        label={t('close')}
        icon={CLOSE_ICON}
        look="icon"
        run={() => closeNotice(player, notice)}
      />
    </div>
  );
}
