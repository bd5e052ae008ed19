import type { GameError } from '@gamelets/core';
import { useEffect, useState, type ReactElement } from 'react';
import { Code } from '../site/Code';
import { Install } from '../site/Install';
import type { LanguageProps } from '../site/LanguageSwitch';
import { Switch } from '../site/Switch';
import './builder.css';
import { Choices } from './Choices';
import { embedOf, type Design } from './design';
import { GAMES } from './games';
import { htmlListing, reactListing } from './listings';

/** A dragged slider would change the address more often than browsers allow. */
const SETTLE_MS = 150;

const FORMATS = {
  react: { file: 'Game.tsx', write: reactListing, use: 'render Game anywhere' },
  html: {
    file: 'game.html',
    write: htmlListing,
    use: 'serve the project’s folder, or move the scripts’ folder and change its path here',
  },
};

interface BuilderPageProps extends LanguageProps {
  readonly defaultDesign: Design;
  /** Called once the reader's changes have come to rest. */
  onDesignChange(design: Design): void;
}

/** Pick a game and its look, play it, and copy its code. */
export function BuilderPage({
  defaultDesign,
  onDesignChange,
  ...languageProps
}: BuilderPageProps): ReactElement {
  const [changed, setChanged] = useState<Design>();
  const [failedPicture, setFailedPicture] = useState<string>();
  const { language } = languageProps;
  const design = changed ?? defaultDesign;
  const embed = embedOf(design);
  const Game = GAMES[design.game].component;
  const { file, write, use } = FORMATS[design.format];
  const change = (changes: Partial<Design>): void => setChanged({ ...design, ...changes });

  useEffect(() => {
    if (!changed) return;
    const timer = setTimeout(onDesignChange, SETTLE_MS, changed);
    return () => clearTimeout(timer);
  }, [changed, onDesignChange]);

  return (
    <main className="site-page">
      <h1 className="site-title">Builder</h1>
      <p className="site-lead">
        Pick a game and its look, try it, and copy the code. This page’s address keeps your design.
      </p>
      <div className="builder">
        <div>
          <Choices {...languageProps} design={design} onChange={change} />
          <p className="site-note" role="status">
            {design.picture &&
              design.picture === failedPicture &&
              'No picture could be loaded from that URL.'}
          </p>
        </div>
        <div className="builder-preview" style={{ flexBasis: embed.width }}>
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
            value={design.format}
            onChange={(format) => change({ format })}
          />
          <Code name={file} text={write(embed, language)} />
          <p className="site-note">
            <Install />, then {use}.
          </p>
        </div>
      </div>
    </main>
  );
}
