import { useRef, type ReactElement } from 'react';
import { Button } from './Button';
import type { Host } from './useHost';

interface FileButtonProps {
  readonly host: Host;
  readonly label: string;
  readonly accept: string;
  onFile(file: File): void;
}

/** Opens the system's file picker. The file stays in the browser. */
export function FileButton({ host, label, accept, onFile }: FileButtonProps): ReactElement {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button
        host={host}
        command={{ intent: 'openFile', label, run: () => input.current?.click() }}
      />
      <input
        ref={input}
        type="file"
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
