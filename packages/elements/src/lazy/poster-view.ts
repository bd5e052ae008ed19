import { downloadFailure } from '../../../react/src/poster/download';
import { Poster } from '../../../react/src/poster/Poster';
import type { PosterDefinition, PosterStatus } from '../../../react/src/poster/types';
import styles from '../element.css?inline';
import type { PropTable } from '../props';
import { defineShell, type Shell, type View } from '../shell';

type Load = () => Promise<unknown>;

function createPosterView(shell: Shell, definition: PosterDefinition, load: Load): View {
  const { element, root } = shell;
  let status: PosterStatus = 'waiting';

  const focus = (): void => root.querySelector('button')?.focus({ preventScroll: true });
  // A failure can wait for the press.
  const fetchAhead = (): void => void load().catch(() => {});

  function setStatus(next: PosterStatus): void {
    status = next;
    shell.requestUpdate();
  }

  function play(): void {
    focus();
    if (status === 'loading') return;
    setStatus('loading');
    load().then(
      () => {
        // A visitor who has moved on in the meantime keeps their place.
        const hadFocus = root.activeElement;
        shell.showGame();
        if (hadFocus) element.focus();
      },
      (cause) => {
        setStatus('failed');
        shell.raise('onError', downloadFailure(cause));
      },
    );
  }

  let isFirstDraw = true;
  return {
    styles,
    focus,
    erase() {},
    draw(props) {
      const poster = Poster({ definition, props, status }) as unknown as Element;
      if (poster.isEqualNode(root.firstChild)) return;
      poster.addEventListener('click', play);
      poster.addEventListener('pointerenter', fetchAhead);
      poster.addEventListener('focusin', fetchAhead);
      const takesFocus = root.activeElement || (isFirstDraw && props.autoFocus);
      isFirstDraw = false;
      root.replaceChildren(poster);
      if (takesFocus) focus();
    },
  };
}

/** Defines a tag that shows a poster. `load` runs the game's own script. */
export function defineLazyTag(
  tag: string,
  table: PropTable,
  definition: PosterDefinition,
  load: Load,
): void {
  defineShell(tag, table, (shell) => createPosterView(shell, definition, load));
}
