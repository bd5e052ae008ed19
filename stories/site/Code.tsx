import { useState, type ReactElement } from 'react';
import { SyntaxHighlighter } from 'storybook/internal/components';
import { convert, ThemeProvider, themes } from 'storybook/theming';

const DARK = convert(themes.dark);

interface CodeProps {
  readonly name: string;
  readonly text: string;
}

/** A named listing with a button that copies it. */
export function Code({ name, text }: CodeProps): ReactElement {
  const [label, setLabel] = useState('Copy');
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setLabel('Copied');
    } catch {
      setLabel('Copying is blocked: select the text');
    }
  }
  return (
    <div className="site-code">
      <div className="site-code-bar">
        {name}
        <button type="button" aria-live="polite" onClick={copy} onBlur={() => setLabel('Copy')}>
          {label}
        </button>
      </div>
      <div className="site-code-text" role="group" aria-label={name} tabIndex={0}>
        <ThemeProvider theme={DARK}>
          <SyntaxHighlighter language="tsx" format={false}>
            {text}
          </SyntaxHighlighter>
        </ThemeProvider>
      </div>
    </div>
  );
}
