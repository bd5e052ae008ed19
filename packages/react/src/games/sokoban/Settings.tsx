import { useRef, useState, type ReactElement } from 'react';
import { copyText } from '../../features/share/copy';
import { Button } from '../../parts/Button';
import { useConfig, usePlayer } from '../../parts/context';
import { FileButton } from '../../parts/FileButton';
import { usePlayerState } from '../../parts/hooks';
import { PanelCommand } from '../../parts/PanelCommand';
import type { Notice } from '../../player/state';
import { allowsFiles } from './levels/state';
import { movesOf, pasteMoves } from './lurd';
import { openFile, refuse } from './transfers';
import type { SokobanTypes } from './types';

/** What Sokoban puts in the Options panel. */
export function Settings(): ReactElement {
  const player = usePlayer<SokobanTypes>();
  const { t } = useConfig();
  const canOpenFile = usePlayerState<boolean, SokobanTypes>(allowsFiles);
  const close = (): void => player.setPanel();
  const [remark, setRemark] = useState<string>();
  const [moves, setMoves] = useState(() => movesOf(player.getReplay()));
  const field = useRef<HTMLTextAreaElement>(null);

  function say({ message, slots }: Omit<Notice, 'id'>): void {
    const text = t(message, slots);
    setRemark(text);
    player.announce(text);
  }
  async function copy(): Promise<void> {
    if (await copyText(field.current?.ownerDocument.defaultView ?? window, moves))
      return say({ message: 'sokoban.copied' });
    field.current?.focus();
    field.current?.select();
    say({ message: 'sokoban.copyFailed' });
  }
  function play(): void {
    try {
      pasteMoves(player, moves);
      close();
    } catch (error) {
      say(refuse(player, error));
    }
  }
  function open(file: File): void {
    openFile(player, file).then(close, (error) => say(refuse(player, error, file)));
  }
  const hasMoves = !!moves.trim();

  return (
    <>
      <label data-part="moves">
        {t('sokoban.lurd')}
        <textarea
          form=""
          ref={field}
          rows={3}
          dir="ltr"
          spellCheck={false}
          autoCapitalize="off"
          value={moves}
          onChange={({ target }) => setMoves(target.value)}
        />
      </label>
      <div data-part="actions">
        <Button name="copyMoves" label={t('sokoban.copy')} isEnabled={hasMoves} run={copy} />
        <Button name="playMoves" label={t('sokoban.play')} isEnabled={hasMoves} run={play} />
      </div>
      <div data-part="text">{remark}</div>
      <PanelCommand name="solve" />
      {canOpenFile && (
        // Level files go by many endings, and a phone hides those that it doesn't know.
        <FileButton label={t('sokoban.open')} accept="" onFile={open} />
      )}
    </>
  );
}
