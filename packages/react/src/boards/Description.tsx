import type { ReactElement } from 'react';

/** The board in words, for a screen reader to browse line by line. */
export function Description({ lines }: { readonly lines: readonly string[] }): ReactElement {
  return (
    <ul data-part="description">
      {lines.map((line, index) => (
        <li key={index}>{line}</li>
      ))}
    </ul>
  );
}
