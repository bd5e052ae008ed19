import type { ElementType, ReactElement } from 'react';
import type { Language } from '../site/languages';
import type { Fields } from './fields';

interface DemoProps extends Fields {
  readonly component: ElementType;
  readonly language: Language;
}

/** A game as its controls describe it. */
export function Demo({ component: Game, props, unreadable, language }: DemoProps): ReactElement {
  // A game reads these only as it mounts.
  const key = JSON.stringify([props.defaultLevelIndex, props.autoFocus]);
  return (
    <div className="site-game">
      {unreadable.map((name) => (
        <p key={name} className="site-fault" role="alert">
          <code>{name}</code> is left out until it is a number or JSON.
        </p>
      ))}
      <Game key={key} {...props} messages={{ ...language.messages, ...props.messages }} />
    </div>
  );
}
