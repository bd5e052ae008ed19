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
  const [answer, setAnswer] = useState<{ label: string; text: string }>();
  const label = answer?.text === text ? answer.label : 'Copy';
  // The highlighter shows nothing until it has loaded, and what is below must not move then.
  const room = { minHeight: `${text.trim().split('\n').length}lh` };
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setAnswer({ label: 'Copied', text });
    } catch {
      setAnswer({ label: 'Copying is blocked: select the text', text });
    }
  }
  return (
    <div className="site-code">
      <div className="site-code-bar">
        {name}
        <button type="button" aria-live="polite" onClick={copy} onBlur={() => setAnswer(undefined)}>
          {label}
        </button>
      </div>
      <div className="site-code-text" role="group" aria-label={name} tabIndex={0} style={room}>
        <ThemeProvider theme={DARK}>
          <SyntaxHighlighter language={name.endsWith('.html') ? 'html' : 'tsx'} format={false}>
            {text}
          </SyntaxHighlighter>
        </ThemeProvider>
      </div>
    </div>
  );
}
