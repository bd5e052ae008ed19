// Plain markup with no hooks, which the lazy custom elements turn into DOM nodes without React.
import type { ComponentProps, ReactElement } from 'react';
import { PLAYER_MESSAGES } from '../player/messages';
import { createTranslate, type Translate } from '../player/translate';
import { POSTER_MESSAGES } from './messages';
import type { PosterDefinition, PosterProps, PosterStatus } from './types';

/** As the stage's. */
const NATURAL_WIDTH = 560;
const BUTTON_LABELS = { waiting: 'openGame', loading: 'loading', failed: 'retry' };

interface FooterProps {
  readonly definition: PosterDefinition;
  readonly props: PosterProps;
  readonly t: Translate;
}

const shows = ({ hideParts }: PosterProps, part: string): boolean =>
  !(hideParts as string[] | undefined)?.includes?.(part);

/** The game's footer, unseen. The same styles give it the same height, on any device. */
function Footer({ definition: { controls, tools }, props, t }: FooterProps): ReactElement {
  const isOffered = (name: string): boolean =>
    !props.disableCommands?.includes?.(name) && (name !== 'hint' || props.hints !== false);
  return (
    <div data-part="footer">
      <div data-part="tools">
        {shows(props, 'keys') && (
          <span data-part="keys">
            {controls.map((name) => (
              <kbd key={name}>→</kbd>
            ))}
            <span>{t('move')}</span>
          </span>
        )}
        {tools.filter(isOffered).map((name) => (
          <span key={name} data-part="button" data-look="tool">
            <svg width="20" height="20" />
            <span>{t(name)}</span>
            <kbd>→</kbd>
          </span>
        ))}
      </div>
      {shows(props, 'pad') && (
        <div data-part="pad">
          {controls.map((name) => (
            <span key={name} data-part="pad-button" data-intent={name} />
          ))}
        </div>
      )}
    </div>
  );
}

interface Props {
  readonly definition: PosterDefinition;
  readonly props: PosterProps;
  readonly status: PosterStatus;
  /** For the root element. */
  readonly attributes?: ComponentProps<'div'>;
}

/** A picture of a game with a Play button, in the very room that the game will take. */
export function Poster({ definition, props, status, attributes }: Props): ReactElement {
  const { id, messages, aspectRatio, ground, art } = definition;
  const t = createTranslate([messages, POSTER_MESSAGES, PLAYER_MESSAGES], id, props);
  const ratio = aspectRatio?.(props) ?? 1;
  const { lang, dir = 'auto' } = (props.messages ?? {}) as Record<string, string | undefined>;
  return (
    <div
      role="group"
      aria-label={t('title')}
      lang={lang || undefined}
      dir={dir}
      {...attributes}
      className={['gamelets', attributes?.className].join(' ').trim()}
      data-game={id}
      data-status="poster"
      data-mode="play"
      data-gamelets-theme={props.theme ?? 'auto'}
    >
      <div data-part="frame">
        {shows(props, 'header') && <div data-part="header" />}
        <div data-part="stage">
          <svg
            data-part="sizer"
            width={NATURAL_WIDTH}
            height={Math.round(NATURAL_WIDTH / ratio)}
            viewBox={`0 0 ${ratio} 1`}
            aria-hidden
          />
          <svg data-part="poster" viewBox="0 0 12 12" aria-hidden>
            <path fill={ground} d="M-99-99h210v210H-99" />
            {art.map(([fill, path]) => (
              <path key={path} fill={fill} d={path} />
            ))}
          </svg>
          <div data-part="overlay">
            <div data-part="card">
              <div data-part="title">{t('title')}</div>
              {status === 'failed' && (
                <div data-part="text" role="alert">
                  {t('downloadFailed')}
                </div>
              )}
              <button type="button" data-part="button" data-look="primary">
                {t(BUTTON_LABELS[status])}
              </button>
            </div>
          </div>
        </div>
        {shows(props, 'footer') && <Footer definition={definition} props={props} t={t} />}
      </div>
    </div>
  );
}
