import { readCollection } from '@gamelets/core/internal/games/sokoban/formats/collection';
import { decodeLevel } from '@gamelets/core/internal/games/sokoban/formats/link';
import type { SokobanCollection } from '@gamelets/core/sokoban';
import { useState, type ReactElement } from 'react';
import { readText } from '../../games/sokoban/levels/read-collection';
import { Button } from '../../parts/Button';
import { Choice } from '../../parts/Choice';
import { useConfig, usePlayer } from '../../parts/context';
import { FileButton } from '../../parts/FileButton';
import { toGameError } from '../../player/values';
import { brokenLinkMessage, encodedLevelIn } from '../links';
import { openLevel } from '../open-level';
import type { EditorTypes } from '../types';

/** Opens a file, or text or a link that is pasted. Of several levels, the author picks one. */
export function Opener(): ReactElement {
  const editor = usePlayer<EditorTypes>();
  const { t } = useConfig();
  const [pasted, setPasted] = useState('');
  const [fault, setFault] = useState('');
  const [choice, setChoice] = useState<{ collection: SokobanCollection; index: number }>();

  async function open(source: string | File): Promise<void> {
    const isText = typeof source === 'string';
    const name = isText ? t('editor.pastedText') : source.name;
    const link = isText && encodedLevelIn(source);
    setChoice(undefined);
    try {
      const collection = link
        ? decodeLevel(link)
        : readCollection(isText ? source : await readText(source), { keepUnplayable: true });
      const { levels, problems } = collection;
      setFault(problems.length > 0 ? problems[0].message : '');
      if (levels.length + problems.length > 1) setChoice({ collection, index: 0 });
      else openLevel(editor, levels[0], name);
    } catch (cause) {
      const { message } = toGameError(cause);
      setFault(t(link ? brokenLinkMessage(cause) : 'editor.openFailed', { name, message }));
      editor.report(cause);
    }
  }

  const nameOf = (index: number): string => t('editor.numbered', { number: index + 1 });
  return (
    <>
      <FileButton label={t('editor.openFile')} accept="" onFile={open} />
      <div data-part="text" role="alert">
        {fault}
      </div>
      {choice && (
        <>
          <Choice
            label={t('editor.pick')}
            value={choice.index}
            choices={choice.collection.levels.map(({ title }, index) => [
              index,
              title ? `${index + 1}. ${title}` : nameOf(index),
            ])}
            onChange={(index) => setChoice({ ...choice, index })}
          />
          <Button
            name="openLevel"
            look="primary"
            label={t('editor.openLevel')}
            run={() =>
              openLevel(editor, choice.collection.levels[choice.index], nameOf(choice.index))
            }
          />
        </>
      )}
      <label data-part="editor-field">
        {t('editor.paste')}
        <textarea
          form=""
          dir="ltr"
          rows={3}
          spellCheck={false}
          autoCapitalize="off"
          value={pasted}
          onChange={({ target }) => setPasted(target.value)}
        />
      </label>
      <Button
        name="openText"
        label={t('editor.openText')}
        isEnabled={!!pasted.trim()}
        run={() => open(pasted)}
      />
    </>
  );
}
