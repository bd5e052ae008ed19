import { useEffect, useState, type ComponentType, type ReactElement } from 'react';
import { useLatest } from '../store/hooks';
import type { Loader } from './kit';

interface LazyProps<Props> {
  /** Read once, at mount. */
  readonly load: Loader<Props>;
  readonly props: Props;
  onError(error: unknown): void;
}

/** Unlike `React.lazy`, it neither suspends nor throws into the host's tree, and can try again. */
export function Lazy<Props extends object>(lazy: LazyProps<Props>): ReactElement | null {
  const [loaded, setLoaded] = useState<{ default: ComponentType<Props> }>();
  const latest = useLatest(lazy);
  useEffect(() => {
    let isWanted = true;
    latest.current.load().then(
      (module) => isWanted && setLoaded(module),
      (error) => isWanted && latest.current.onError(error),
    );
    return () => {
      isWanted = false;
    };
  }, [latest]);
  return loaded ? <loaded.default {...lazy.props} /> : null;
}
