import { useRef, useState, type ReactElement, type ReactNode } from 'react';
import { copyText } from '../../features/share/copy';
import { Button } from '../../parts/Button';
import { useConfig } from '../../parts/context';

interface CopyFieldProps {
  readonly label: string;
  readonly buttonLabel: string;
  readonly text: string;
  /** More buttons. */
  readonly children?: ReactNode;
}

/** Text to take away: by its button, or by hand where the browser allows no copying. */
export function CopyField({ label, buttonLabel, text, children }: CopyFieldProps): ReactElement {
  const { t } = useConfig();
  const field = useRef<HTMLTextAreaElement>(null);
  const [last, setLast] = useState<{ text: string; isCopied: boolean }>();

  async function copy(): Promise<void> {
    const isCopied = await copyText(field.current?.ownerDocument.defaultView ?? window, text);
    if (!isCopied) field.current?.select();
    setLast({ text, isCopied });
  }

  return (
    <>
      <div data-part="actions">
        <Button name="copy" label={buttonLabel} run={copy} />
        {children}
      </div>
      <div data-part="text" role="status">
        {last?.text === text && t(last.isCopied ? 'editor.copied' : 'editor.copyFailed')}
      </div>
      <label data-part="editor-field">
        {label}
        <textarea ref={field} form="" dir="ltr" rows={4} readOnly value={text} />
      </label>
    </>
  );
}
