import { useCallback, useState } from 'react';
import type { Frame, Notice } from './frame';

/** The newest of the notices that are up, one for each topic, and the way to put one up. */
export function useNotices(announce: Frame['announce']): [Notice | undefined, Frame['notify']] {
  const [notices, setNotices] = useState<readonly (Notice & { topic: string })[]>([]);
  const notify: Frame['notify'] = useCallback(
    (topic, notice) => {
      announce(notice?.text);
      const onClose = (): void => {
        notify(topic);
        notice?.onClose?.();
      };
      setNotices((before) => {
        const others = before.filter((each) => each.topic !== topic);
        if (notice) return [...others, { ...notice, topic, onClose }];
        return others.length < before.length ? others : before;
      });
    },
    [announce],
  );
  return [notices.at(-1), notify];
}
