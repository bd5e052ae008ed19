import { toGameError } from '../../player/values';
import { translator, type Translate } from '../../player/translate';
import type { SokobanFrame } from './definition';
import { SOKOBAN_OPTION_MESSAGES } from './option-messages';

export function optionTranslator({ props }: SokobanFrame): Translate {
  return translator(SOKOBAN_OPTION_MESSAGES, props);
}

/** Tells the host why moves or, given one, a file were refused. Returns the words for the player. */
export function refuse(frame: SokobanFrame, cause: unknown, file?: File): string {
  const t = optionTranslator(frame);
  const error = toGameError(cause);
  const { message } = error;
  frame.player.report(error);
  return file
    ? t('sokoban.openFailed', { name: file.name, message })
    : t('sokoban.playFailed', { message });
}
