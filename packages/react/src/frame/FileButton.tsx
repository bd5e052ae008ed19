import { useRef, type ReactElement } from 'react';
import { Button } from './Button';
import type { Frame } from './frame';

interface FileButtonProps {
  readonly frame: Frame;
  readonly label: string;
  readonly accept: string;
  onFile(file: File): void;
}

/** Opens the system's file picker. The file stays in the browser. */
export function FileButton({ frame, label, accept, onFile }: FileButtonProps): ReactElement {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button
        frame={frame}
        command={{ intent: 'openFile', label, run: () => input.current?.click() }}
      />
      <input
        ref={input}
        type="file"
        form=""
        accept={accept}
        hidden
        onChange={({ target }) => {
          if (target.files?.[0]) onFile(target.files[0]);
          // Otherwise the same file couldn't be picked twice.
          target.value = '';
        }}
      />
    </>
  );
}
