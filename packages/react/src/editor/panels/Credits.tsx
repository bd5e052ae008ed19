import type { ReactElement } from 'react';
import { useConfig, usePlayer } from '../../parts/context';
import { usePlayerState } from '../../parts/hooks';
import { draftOf, edit, MAX_CREDIT_LENGTH } from '../draft';
import type { EditorTypes } from '../types';

/** The level's title and author. */
export function Credits(): ReactElement {
  const editor = usePlayer<EditorTypes>();
  const { t } = useConfig();
  const draft = usePlayerState(draftOf);
  return (
    <>
      {(['title', 'author'] as const).map((field) => (
        <label key={field} data-part="editor-field">
          {t(`editor.${field}`)}
          <input
            form=""
            dir="auto"
            maxLength={MAX_CREDIT_LENGTH}
            value={draft[field]}
            onChange={({ target }) => edit(editor, { [field]: target.value }, field)}
          />
        </label>
      ))}
    </>
  );
}
