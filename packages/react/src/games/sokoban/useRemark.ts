import { useState } from 'react';
import { toGameError } from '../../store/model';
import type { SokobanHost } from './kit';
import { optionTranslator } from './option-messages';

interface Remark {
  readonly text?: string;
  /** Shows and announces a line; without one, clears it. */
  say(text?: string): void;
  /** Tells both the player and the host why moves or, given one, a file were refused. */
  refuse(cause: unknown, file?: File): void;
}

/** What became of the player's last paste, copy or file. */
export function useRemark(host: SokobanHost): Remark {
  const t = optionTranslator(host);
  const [text, setText] = useState<string>();
  function say(next?: string): void {
    setText(next);
    host.voice.tell({ text: next });
  }
  return {
    text,
    say,
    refuse(cause, file) {
      const error = toGameError(cause);
      const { message } = error;
      say(
        file
          ? t('sokoban.openFailed', { name: file.name, message })
          : t('sokoban.playFailed', { message }),
      );
      host.engine.report(error);
    },
  };
}
