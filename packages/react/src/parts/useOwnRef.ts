import { useImperativeHandle, useRef, type ForwardedRef, type RefObject } from 'react';

/** A ref for a part's own use, whose element the host's ref gets too. */
export function useOwnRef<Kind>(forwarded: ForwardedRef<Kind>): RefObject<Kind | null> {
  const own = useRef<Kind>(null);
  useImperativeHandle(forwarded, () => own.current as Kind, []);
  return own;
}
