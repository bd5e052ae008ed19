import { useId, useState } from 'react';
import { useIsomorphicLayoutEffect } from './hooks';

/** `useId`, but unique in the page: roots that were rendered apart, as islands are, count alike. */
export function useUniqueId(): string {
  const id = useId();
  const [suffix, setSuffix] = useState('');
  useIsomorphicLayoutEffect(() => {
    const isShared = document.querySelectorAll(`[id=${JSON.stringify(id)}]`).length > 1;
    if (isShared) setSuffix(Math.random().toString(36).slice(2));
  }, [id]);
  return id + suffix;
}
