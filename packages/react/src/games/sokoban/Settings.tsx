import { useRef, useState, type ReactElement } from 'react';
import type { Command } from '../../input/intents';
import { Button } from '../../shell/Button';
import { FileButton } from '../../shell/FileButton';
import { ClosingButton, Panel } from '../../shell/Panel';
import { anyHost } from '../../shell/useHost';
import type { SokobanHost } from './kit';
import type { Levels } from './levels/useLevels';
import { playMoves, writeMoves } from './lurd';
import { optionTranslator } from './option-messages';
import { useRemark } from './useRemark';

interface SettingsProps {
  readonly host: SokobanHost;
  readonly levels: Levels;
  /** The puzzle's commands, Solve among them if hints are on. */
  readonly tools: readonly Command[];
  readonly allowFiles?: boolean;
  onClose(): void;
}

export default function Settings({
  host,
  levels,
  tools,
  allowFiles,
  onClose,
}: SettingsProps): ReactElement {
  const { engine } = host;
  const shell = anyHost(host);
  const t = optionTranslator(host);
  const remark = useRemark(host);
  const [moves, setMoves] = useState(() => writeMoves(engine));
  const field = useRef<HTMLTextAreaElement>(null);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(moves);
      remark.say(t('sokoban.copied'));
    } catch {
      // Insecure pages and some frames have no such clipboard.
      field.current?.focus();
      field.current?.select();
      remark.say(t('sokoban.copyFailed'));
    }
  }
  function play(): void {
    try {
      playMoves(engine, moves);
      onClose();
    } catch (error) {
      remark.refuse(error);
    }
  }
  function open(file: File): void {
    import('./levels/files')
      .then(({ openFile }) => openFile(host, levels, file))
      .then(onClose, (error) => remark.refuse(error, file));
  }
  const solve = tools.find(({ intent }) => intent === 'solve');
  const isDisabled = !moves.trim();

  return (
    <Panel host={shell} title={host.t('options')} onClose={onClose}>
      <label data-part="moves">
        {t('sokoban.lurd')}
        <textarea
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
          host={shell}
          command={{ intent: 'copyMoves', label: t('sokoban.copy'), isDisabled, run: copy }}
        />
        <Button
          host={shell}
          command={{ intent: 'playMoves', label: t('sokoban.play'), isDisabled, run: play }}
        />
      </div>
      <div data-part="text">{remark.text}</div>
      {solve && !solve.isDisabled && (
        <ClosingButton host={shell} command={solve} onClose={onClose} />
      )}
      {allowFiles && (
        // Level files go by many endings, and a phone hides those that it doesn't know.
        <FileButton host={shell} label={t('sokoban.open')} accept="" onFile={open} />
      )}
    </Panel>
  );
}
