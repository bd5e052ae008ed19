import { useEffect, type ReactElement } from 'react';
import { Notice } from '../../shell/Notice';
import { anyHost } from '../../shell/useHost';
import { useLatest } from '../../store/hooks';
import { listen } from '../../store/presence';
import type { SokobanHost } from './kit';
import type { Levels } from './levels/useLevels';
import { playMoves, writeMoves } from './lurd';
import { optionTranslator } from './option-messages';
import { useRemark } from './useRemark';

interface TransfersProps {
  readonly host: SokobanHost;
  readonly levels: Levels;
  readonly allowFiles?: boolean;
}

/** Copies and pastes moves while the game has focus, and takes a file that is dropped on it. */
export default function Transfers({
  host,
  levels,
  allowFiles,
}: TransfersProps): ReactElement | null {
  const { engine } = host;
  const remark = useRemark(host);
  const latest = useLatest({ host, levels, remark });

  useEffect(() => {
    const root = engine.controller.element;
    if (!root) return;
    // Browsers differ in where these events begin when no text field has focus.
    const page = root.ownerDocument;
    const isOurs = (event: ClipboardEvent): boolean =>
      !event.defaultPrevented &&
      !engine.getState().guest &&
      (root.matches(':focus') || !!root.querySelector('button:focus')) &&
      !root.querySelector('[data-part=panel]');
    const cleanUps = [
      listen(page, 'copy', (event: ClipboardEvent) => {
        const moves = isOurs(event) && !String(page.getSelection()) && writeMoves(engine);
        if (!moves) return;
        event.preventDefault();
        event.clipboardData?.setData('text/plain', moves);
        latest.current.remark.say(optionTranslator(latest.current.host)('sokoban.copied'));
      }),
      listen(page, 'paste', (event: ClipboardEvent) => {
        const text = isOurs(event) && event.clipboardData?.getData('text/plain');
        if (!text) return;
        event.preventDefault();
        try {
          playMoves(engine, text, true);
        } catch (error) {
          latest.current.remark.refuse(error);
        }
      }),
      engine.subscribe((after, before) => {
        if (after.run !== before.run && latest.current.remark.text) latest.current.remark.say();
      }),
    ];
    return () => cleanUps.forEach((cleanUp) => cleanUp());
  }, [engine, latest]);

  useEffect(() => {
    const root = engine.controller.element;
    if (!root || !allowFiles) return;
    const cleanUps = [
      listen(root, 'dragover', (event: DragEvent) => {
        if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
      }),
      listen(root, 'drop', (event: DragEvent) => {
        const file = event.dataTransfer?.files[0];
        if (!file) return;
        event.preventDefault();
        import('./levels/files')
          .then(({ openFile }) => openFile(latest.current.host, latest.current.levels, file))
          .catch((error) => latest.current.remark.refuse(error, file));
      }),
    ];
    return () => cleanUps.forEach((cleanUp) => cleanUp());
  }, [engine, latest, allowFiles]);

  return remark.text ? (
    <Notice host={anyHost(host)} text={remark.text} onClose={() => remark.say()} />
  ) : null;
}
