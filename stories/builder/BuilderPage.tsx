import type { GameError } from '@gamelets/core';
import { useState, type ReactElement } from 'react';
import { Code } from '../site/Code';
import { LANGUAGES, type LanguageProps } from '../site/languages';
import { INSTALL } from '../site/snippets';
import { Switch } from '../site/Switch';
import './builder.css';
import { Choices } from './Choices';
import { embedOf, type Design } from './design';
import { GAMES } from './games';
import { htmlListing, reactListing } from './listings';

const FIRST_DESIGN: Design = { game: 'snake', width: 440, theme: 'auto', picture: '' };

const FORMATS = {
  react: { file: 'Game.tsx', write: reactListing, use: 'render Game anywhere' },
  html: {
    file: 'game.html',
    write: htmlListing,
    use: 'serve your project’s folder, or move the scripts’ folder and change its path here',
  },
};

/** Pick a game and its look, play it, and copy its code. */
export function BuilderPage(languageProps: LanguageProps): ReactElement {
  const [design, setDesign] = useState(FIRST_DESIGN);
  const [format, setFormat] = useState<keyof typeof FORMATS>('react');
  const [failedPicture, setFailedPicture] = useState<string>();
  const language = LANGUAGES[languageProps.language];
  const embed = embedOf(design);
  const Game = GAMES[design.game].component;
  const { file, write, use } = FORMATS[format];

  return (
    <main className="site-page">
      <h1 className="site-title">Builder</h1>
      <p className="site-lead">Pick a game and its look, try it, and copy the code.</p>
      <div className="builder">
        <div>
          <Choices
            {...languageProps}
            design={design}
            onChange={(changes) => setDesign((last) => ({ ...last, ...changes }))}
          />
          <p className="site-note" role="status">
            {design.picture &&
              design.picture === failedPicture &&
              'No picture could be loaded from that URL.'}
          </p>
        </div>
        <div className="site-demo">
          <Game
            {...embed.props}
            messages={language.messages}
            style={{ maxWidth: embed.width, ...embed.variables }}
            onError={({ code }: GameError) =>
              code === 'load-failed' && setFailedPicture(design.picture)
            }
          />
        </div>
        <div className="builder-code">
          <Switch
            name="Code"
            labels={{ react: 'React', html: 'HTML' }}
            value={format}
            onChange={setFormat}
          />
          <Code name={file} text={write(embed, language)} />
          <p className="site-note">
            Run <code>{INSTALL}</code>, then {use}.
          </p>
        </div>
      </div>
    </main>
  );
}
