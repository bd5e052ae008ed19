import { encodeLevel } from '@gamelets/core/internal/games/sokoban/formats/link';
import { useEffect, useState, type ReactElement } from 'react';
import { Button } from '../../parts/Button';
import { useConfig, usePlayer } from '../../parts/context';
import { usePlayerState } from '../../parts/hooks';
import { Panel } from '../../parts/Panel';
import { callbackFailure } from '../../player/values';
import { linkTo } from '../links';
import type { EditorTypes } from '../types';
import { authoredOf } from './authored';
import { CopyField } from './CopyField';
import { Credits } from './Credits';

/** A link holds its solution, which is the proof that the level can be won. */
export function SharePanel(): ReactElement {
  const editor = usePlayer<EditorTypes>();
  const { t } = useConfig();
  const level = usePlayerState(authoredOf);
  const [url, setUrl] = useState<string>();

  useEffect(() => {
    try {
      setUrl(level.solution ? linkTo(editor, encodeLevel(level)) : undefined);
    } catch (cause) {
      editor.report(callbackFailure(cause));
    }
  }, [editor, level]);

  // If the sheet is closed or refused, the link is still there to copy.
  const send = (): void => void navigator.share({ title: level.title, url }).catch(() => {});
  return (
    <Panel title={t('editor.shareLevel')}>
      <Credits />
      {!level.solution && <div data-part="text">{t('editor.needsSolution')}</div>}
      {url && (
        <CopyField label={t('editor.link')} buttonLabel={t('editor.copyLink')} text={url}>
          {navigator.canShare?.({ url }) && (
            <Button name="sendLink" label={t('editor.sendLink')} run={send} />
          )}
        </CopyField>
      )}
    </Panel>
  );
}
