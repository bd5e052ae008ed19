import { useRef, type ReactElement } from 'react';
import { Button } from './Button';

interface FileButtonProps {
  readonly label: string;
  readonly accept: string;
  onFile(file: File): void;
}

/** Opens the system's file picker. The file stays in the browser. */
export function FileButton({ label, accept, onFile }: FileButtonProps): ReactElement {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button name="openFile" label={label} run={() => input.current?.click()} />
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
