import type { ReactElement } from 'react';

/** `path` is on a 24×24 grid, and is stroked. */
export function Icon({ path }: { readonly path: string }): ReactElement {
  return (
    <svg data-part="icon" viewBox="0 0 24 24" width="20" height="20" aria-hidden>
      <path d={path} />
    </svg>
  );
}
