import type { ReactElement } from 'react';
import { Button } from '../../parts/Button';
import { useConfig } from '../../parts/context';
import type { Camera } from './useCamera';

const LENS = 'M4 11a7 7 0 1 0 14 0 7 7 0 1 0-14 0m12 5 4 4M8 11h6';
const PLUS = 'm-3-3v6';

/** In the corner of a level that is too large to read whole. */
export function ZoomButton({ camera }: { readonly camera: Camera }): ReactElement | null {
  const { t } = useConfig();
  const { isZoomedOut: isOn, toggleZoom: run } = camera;
  if (isOn === undefined) return null;
  const label = t('sokoban.seeAll');
  const icon = isOn ? LENS + PLUS : LENS;
  return <Button name="seeAll" look="icon" label={label} icon={icon} isOn={isOn} run={run} />;
}
