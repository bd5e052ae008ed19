import { SlidingPuzzle, Snake, Sokoban, StarWar, type GameTheme } from '@gamelets/react';
import { SokobanEditor } from '@gamelets/react/sokoban-editor';
import { useState, type ReactElement, type ReactNode } from 'react';
import { CoffeeShop } from '../recipes/CoffeeShop';
import { Greengrocer } from '../recipes/Greengrocer';
import { Code } from './Code';
import './home.css';
import type { Language } from './languages';
import { LanguageSwitch, type LanguageProps } from './LanguageSwitch';
import { INSTALL } from './snippets';
import { Switch } from './Switch';
import { THEMES } from './themes';

const EXAMPLE = `import { Snake } from '@gamelets/react';
import '@gamelets/react/styles.css';
export const Break = () => <Snake />;`;

interface SectionProps {
  readonly language: Language;
  readonly children: ReactNode;
}

/** The story is in a frame, and its links are to other pages of the site around it. */
function Link({ path, language, children }: SectionProps & { path: string }): ReactElement {
  return (
    <a href={`./?path=/${path}&globals=language:${language.tag}`} target="_top">
      {children}
    </a>
  );
}

function Exhibit({ name, language, children }: SectionProps & { name: string }): ReactElement {
  return (
    <section>
      <header>
        <h2>{`<${name} />`}</h2>
        <Link path={`docs/games-${name.toLowerCase()}--docs`} language={language}>
          Props and keys
        </Link>
      </header>
      {children}
    </section>
  );
}

interface ShowcaseProps extends SectionProps {
  readonly title: string;
  readonly about: string;
  /** The id of the story that lists its code. */
  readonly story: string;
}

function Showcase({ title, about, story, language, children }: ShowcaseProps): ReactElement {
  return (
    <section className="home-showcase">
      <h2>{title}</h2>
      <p className="site-lead">
        {about}{' '}
        <Link path={`story/${story}`} language={language}>
          See the code
        </Link>
      </p>
      {children}
    </section>
  );
}

/** The page that the site opens on. */
export function Home({ language, onLanguageChange }: LanguageProps): ReactElement {
  const [theme, setTheme] = useState<GameTheme>('auto');
  const { messages } = language;
  const look = { theme, messages };
  return (
    <main className="site-page">
      <div className="home-hero">
        <div>
          <h1 className="site-title">
            <img src="favicon.svg" alt="" /> Gamelets
          </h1>
          <p className="site-lead">
            Four complete games, each one React component. They play by keyboard, touch and gamepad,
            speak ten languages, leave the rest of your page alone, and give scores that a server
            can check.
          </p>
        </div>
        <div className="home-start">
          <Code name="Break.tsx" text={EXAMPLE} />
          <p>
            <code className="home-install">{INSTALL}</code>
            <br />
            Not on npm yet: <code>npm run pack</code> makes those files in a clone. The{' '}
            <Link path="story/builder--builder" language={language}>
              builder
            </Link>{' '}
            writes the code for your own colours and pictures, as React or as plain HTML.
          </p>
        </div>
      </div>
      <div className="home-switches">
        <LanguageSwitch language={language} onLanguageChange={onLanguageChange} />
        <Switch name="Theme" labels={THEMES} value={theme} onChange={setTheme} />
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
          <Snake {...look} size={{ rows: 15, columns: 20 }} autoPlay />
        </Exhibit>
      </div>
      <Showcase
        title="Your brand’s own layout"
        about="Give a game children, and they are its layout: your buttons, your score and your dialog, round its board."
        story="recipes--own-layout"
        language={language}
      >
        <Greengrocer messages={messages} />
      </Showcase>
      <Showcase
        title="A level editor that proves its levels"
        about="Draw a Sokoban level. It tells you whether the level can be solved, and in how many moves."
        story="level-editor--level-editor"
        language={language}
      >
        <SokobanEditor {...look} style={{ maxWidth: 680 }} />
      </Showcase>
      <Showcase
        title="A contest with honest scores"
        about="A referee hands out a signed ticket, and plays the moves again before it gives a prize. Here it runs in the page; yours runs on your server."
        story="recipes--giveaway"
        language={language}
      >
        <CoffeeShop messages={messages} />
      </Showcase>
    </main>
  );
}
