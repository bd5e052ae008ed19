import type { ReactElement } from 'react';
import { useConfig } from '../../parts/context';
import { usePlayerState } from '../../parts/hooks';
import { Panel } from '../../parts/Panel';
import { createSlice } from '../../player/slice';

/** The result that the browser would neither share nor copy. */
export const uncopied = /* @__PURE__ */ createSlice('');

/** Shows that text, selected, for the player to copy. */
export function SharePanel(): ReactElement {
  const { t } = useConfig();
  const text = usePlayerState(uncopied.of);
  return (
    <Panel title={t('share')}>
      <label data-part="share-text">
        {t('shareByHand')}
        <textarea
          readOnly
          autoFocus
          rows={7}
          value={text}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
      </label>
    </Panel>
  );
}
