import { Component, type ElementType, type ReactElement, type ReactNode } from 'react';
import type { Language } from '../site/languages';
import type { Fields } from './fields';

function Fault({ children }: { children: ReactNode }): ReactElement {
  return (
    <p className="site-fault" role="alert">
      {children}
    </p>
  );
}

interface Attempt {
  readonly children: ReactNode;
  readonly error?: unknown;
}

/** A control can give a prop any type. Storybook's own boundary would never try again. */
class Retry extends Component<Pick<Attempt, 'children'>, Attempt> {
  override state: Attempt = this.props;

  static getDerivedStateFromError(error: unknown): Partial<Attempt> {
    return { error };
  }

  static getDerivedStateFromProps({ children }: Attempt, last: Attempt): Attempt {
    return children === last.children ? last : { children, error: undefined };
  }

  override render(): ReactNode {
    const { error, children } = this.state;
    return error ? <Fault>A prop has the wrong type. {String(error)}</Fault> : children;
  }
}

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
        <Fault key={name}>
          <code>{name}</code> is left out until it is a number or JSON.
        </Fault>
      ))}
      <Retry>
        <Game key={key} {...props} messages={{ ...language.messages, ...props.messages }} />
      </Retry>
    </div>
  );
}
