import { toSok } from '@gamelets/core/internal/games/sokoban/formats/to-sok';
import type { ReactElement } from 'react';
import { Button } from '../../parts/Button';
import { useConfig } from '../../parts/context';
import { usePlayerState } from '../../parts/hooks';
import { Panel } from '../../parts/Panel';
import { authoredOf } from './authored';
import { CopyField } from './CopyField';
import { Credits } from './Credits';
import { Opener } from './Opener';

function download(text: string, title = ''): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
  const name =
    title
      .replace(/[^\p{L}\p{N}]+/gu, ' ')
      .trim()
      .slice(0, 60) || 'level';
  Object.assign(document.createElement('a'), { href, download: `${name}.sok` }).click();
  // Safari may still be asking where to save it.
  setTimeout(URL.revokeObjectURL, 60_000, href);
}

export function FilesPanel(): ReactElement {
  const { t } = useConfig();
  const level = usePlayerState(authoredOf);
  const file = toSok(level);
  return (
    <Panel title={t('editor.files')}>
      <Opener />
      <Credits />
      <CopyField
        label={t('editor.text')}
        buttonLabel={t('editor.copy')}
        text={file.replace(/^\ufeff\n/, '')}
      >
        <Button
          name="download"
          label={t('editor.download')}
          run={() => download(file, level.title)}
        />
      </CopyField>
    </Panel>
  );
}
