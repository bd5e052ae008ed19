import { SlidingPuzzle, Snake, Sokoban, StarWar, type GameTheme } from '@gamelets/react';
import { zhCN } from '@gamelets/react/zh-CN';
import { useState, type ReactElement, type ReactNode } from 'react';
import { Code } from './Code';
import './home.css';

const EXAMPLE = `import { Snake } from '@gamelets/react';
import '@gamelets/react/styles.css';
export const Break = () => <Snake />;`;

const THEMES: Record<GameTheme, string> = {
  auto: 'Auto',
  light: 'Light',
  dark: 'Dark',
  classic: 'Classic',
};
const LANGUAGES = { en: 'English', zh: '简体中文' };

interface SwitchProps<Value extends string> {
  readonly name: string;
  readonly labels: Record<Value, string>;
  readonly value: Value;
  onChange(value: NoInfer<Value>): void;
}

function Switch<Value extends string>(props: SwitchProps<Value>): ReactElement {
  const { name, labels, value, onChange } = props;
  return (
    <div className="home-switch" role="radiogroup" aria-label={name}>
      {(Object.keys(labels) as Value[]).map((each) => (
        <label key={each}>
          <input
            type="radio"
            name={name}
            checked={each === value}
            onChange={() => onChange(each)}
          />
          {labels[each]}
        </label>
      ))}
    </div>
  );
}

function Exhibit({ name, children }: { name: string; children: ReactNode }): ReactElement {
  return (
    <section>
      <header>
        <h2>{`<${name} />`}</h2>
        {/* The story is in a frame, and the link is to another page of the site around it. */}
        <a href={`./?path=/docs/games-${name.toLowerCase()}--docs`} target="_top">
          Props and keys
        </a>
      </header>
      {children}
    </section>
  );
}

/** The page that the site opens on. */
export function Home(): ReactElement {
  const [theme, setTheme] = useState<GameTheme>('auto');
  const [language, setLanguage] = useState<keyof typeof LANGUAGES>('en');
  const look = { theme, messages: language === 'zh' ? zhCN : undefined };
  return (
    <main className="site-page">
      <div className="home-hero">
        <div>
          <h1 className="site-title">
            <img src="favicon.svg" alt="" /> Gamelets
          </h1>
          <p className="site-lead">
            Four complete games, each one React component. They play by keyboard, touch and gamepad,
            leave the rest of your page alone, and give scores that a server can check.
          </p>
          <div className="home-switches">
            <Switch name="Theme" labels={THEMES} value={theme} onChange={setTheme} />
            <Switch name="Language" labels={LANGUAGES} value={language} onChange={setLanguage} />
          </div>
        </div>
        <div className="home-start">
          <Code name="Break.tsx" text={EXAMPLE} />
          <p>
            <code>npm install @gamelets/react</code>
            <br />
            Not on npm yet: see README.md for the install lines that work today.
          </p>
        </div>
      </div>
      <div className="home-games">
        <Exhibit name="Sokoban">
          <Sokoban {...look} />
        </Exhibit>
        <Exhibit name="SlidingPuzzle">
          <SlidingPuzzle {...look} size={3} />
        </Exhibit>
        <Exhibit name="StarWar">
          <StarWar {...look} mode="arcade" autoPlay />
        </Exhibit>
        <Exhibit name="Snake">
          <Snake {...look} size={{ rows: 15, columns: 20 }} autoPlay />
        </Exhibit>
      </div>
    </main>
  );
}
