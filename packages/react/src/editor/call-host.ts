import { callbackFailure } from '../player/values';
import type { Editor } from './types';

/** What a host's callback throws is reported, and stops nothing. */
export function callHost<Value>(
  editor: Editor,
  callback: ((value: Value) => void) | undefined,
  value: Value,
): void {
  try {
    callback?.(value);
  } catch (cause) {
    editor.report(callbackFailure(cause));
  }
}
