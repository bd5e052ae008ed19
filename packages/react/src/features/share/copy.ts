import { listen } from '../../player/listen';

/** The older way needs no permission, so it works on http and in another site's frame. */
function copyByCommand(page: Document, text: string): boolean {
  let isCopied = false;
  const fill = (event: ClipboardEvent): void => {
    event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
    isCopied = !!event.clipboardData;
  };
  const stop = listen(page, 'copy', fill, { capture: true });
  page.execCommand?.('copy');
  stop();
  return isCopied;
}

/** Says whether the text reached the clipboard. */
export async function copyText({ navigator, document }: Window, text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyByCommand(document, text);
  }
}
