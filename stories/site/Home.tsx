import { SlidingPuzzle, Snake, Sokoban, StarWar, type GameTheme } from '@gamelets/react';
import { useState, type ReactElement, type ReactNode } from 'react';
import { Code } from './Code';
import './home.css';
import { LANGUAGE_NAMES, LANGUAGES, type LanguageProps, type LanguageTag } from './languages';
import { INSTALL } from './snippets';
import { Switch } from './Switch';
import { THEMES } from './themes';

const EXAMPLE = `import { Snake } from '@gamelets/react';
import '@gamelets/react/styles.css';
export const Break = () => <Snake />;`;

/** The story is in a frame, and its links are to other pages of the site around it. */
function linkTo(path: string, language: LanguageTag): string {
  return `./?path=/${path}&globals=language:${language}`;
}

interface ExhibitProps {
  readonly name: string;
  readonly language: LanguageTag;
  readonly children: ReactNode;
}

function Exhibit({ name, language, children }: ExhibitProps): ReactElement {
  return (
    <section>
      <header>
        <h2>{`<${name} />`}</h2>
        <a href={linkTo(`docs/games-${name.toLowerCase()}--docs`, language)} target="_top">
          Props and keys
        </a>
      </header>
      {children}
    </section>
  );
}

/** The page that the site opens on. */
export function Home({ language, onLanguageChange }: LanguageProps): ReactElement {
  const [theme, setTheme] = useState<GameTheme>('auto');
  const look = { theme, messages: LANGUAGES[language].messages };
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
            <Switch
              name="Language"
              labels={LANGUAGE_NAMES}
              value={language}
              onChange={onLanguageChange}
            />
          </div>
        </div>
        <div className="home-start">
          <Code name="Break.tsx" text={EXAMPLE} />
          <p>
            <code>{INSTALL}</code>
            <br />
            Not on npm yet, so install it from its git URL, or from a clone. The{' '}
            <a href={linkTo('story/builder--builder', language)} target="_top">
              builder
            </a>{' '}
            writes the code for your own colours and pictures, as React or as one script tag.
          </p>
        </div>
      </div>
      <div className="home-games">
        <Exhibit name="Sokoban" language={language}>
          <Sokoban {...look} />
        </Exhibit>
        <Exhibit name="SlidingPuzzle" language={language}>
          <SlidingPuzzle {...look} size={3} />
        </Exhibit>
        <Exhibit name="StarWar" language={language}>
          <StarWar {...look} modes={['arcade', 'assault', 'classic']} autoPlay />
        </Exhibit>
        <Exhibit name="Snake" language={language}>
          <Snake
            {...look}
            size={{ rows: 15, columns: 20 }}
            modes={['classic', 'rush', 'maze']}
            autoPlay
          />
        </Exhibit>
      </div>
    </main>
  );
}
