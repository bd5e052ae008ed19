import { useRef, useState, type ReactElement } from 'react';
import { Button } from '../../parts/Button';
import { FileButton } from '../../parts/FileButton';
import { ClosingButton, Panel } from '../../parts/Panel';
import type { Command } from '../../input/commands';
import type { SokobanFrame } from './definition';
import { pasteMoves, writeMoves } from './lurd';
import { optionTranslator, refuse } from './remarks';

interface SettingsProps {
  readonly frame: SokobanFrame;
  readonly solve?: Command;
  /** Given if the player may open a level file. */
  openFile?(file: File): Promise<void>;
  onClose(): void;
}

export function Settings({ frame, solve, openFile, onClose }: SettingsProps): ReactElement {
  const { player } = frame;
  const t = optionTranslator(frame);
  const [remark, setRemark] = useState<string>();
  const [moves, setMoves] = useState(() => writeMoves(player));
  const field = useRef<HTMLTextAreaElement>(null);

  function say(text: string): void {
    setRemark(text);
    frame.announce(text);
  }
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(moves);
      say(t('sokoban.copied'));
    } catch {
      // Insecure pages and some frames have no such clipboard.
      field.current?.focus();
      field.current?.select();
      say(t('sokoban.copyFailed'));
    }
  }
  function play(): void {
    try {
      pasteMoves(frame, moves);
      onClose();
    } catch (error) {
      say(refuse(frame, error));
    }
  }
  function open(file: File): void {
    openFile?.(file).then(onClose, (error) => say(refuse(frame, error, file)));
  }
  const isDisabled = !moves.trim();

  return (
    <Panel frame={frame} title={frame.t('options')} onClose={onClose}>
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
        <Button
          frame={frame}
          command={{ intent: 'copyMoves', label: t('sokoban.copy'), isDisabled, run: copy }}
        />
        <Button
          frame={frame}
          command={{ intent: 'playMoves', label: t('sokoban.play'), isDisabled, run: play }}
        />
      </div>
      <div data-part="text">{remark}</div>
      {solve && !solve.isDisabled && (
        <ClosingButton frame={frame} command={solve} onClose={onClose} />
      )}
      {openFile && (
        // Level files go by many endings, and a phone hides those that it doesn't know.
        <FileButton frame={frame} label={t('sokoban.open')} accept="" onFile={open} />
      )}
    </Panel>
  );
}
