import { listen, type CleanUp } from './listen';

const QUERY = '(prefers-reduced-motion: reduce)';

export function prefersReducedMotion(): boolean {
  return !!window.matchMedia?.(QUERY).matches;
}

export function watchReducedMotion(onChange: () => void): CleanUp {
  const query = window.matchMedia?.(QUERY);
  return query ? listen(query, 'change', onChange) : () => {};
}
