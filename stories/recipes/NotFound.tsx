import { Sokoban, type SokobanProps } from '@gamelets/react';
import '@gamelets/react/styles.css';
import type { ReactElement } from 'react';

const LEVEL = `
  ###############
  #             #
  # * * *** * * #
  # * * * * * * #
  # *** * * *** #
  #   * * *   * #
  #   . *.*   . #
  #   $  $    $ #
  # @           #
  ###############`;

interface NotFoundProps extends Pick<SokobanProps, 'messages'> {
  homeUrl?: string;
}

export function NotFound({ homeUrl = '/', messages }: NotFoundProps): ReactElement {
  return (
    <div className="not-found">
      <style>{STYLES}</style>
      <div>
        <h2>This page has been moved.</h2>
        <p>So have three of our crates. Push them back while you’re here, or head home.</p>
        <a className="not-found-home" href={homeUrl} target="_top">
          Take me home
        </a>
      </div>
      <Sokoban
        level={LEVEL}
        hints={false}
        messages={messages}
        endScreen={<p lang="en">Still a 404, but a tidy one.</p>}
      />
    </div>
  );
}

const STYLES = `
  .not-found {
    display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 340px), 1fr));
    gap: 32px; align-items: center; padding: clamp(12px, 4vw, 40px); border-radius: 20px;
    background: #1f1b5c; color: #fff;
  }
  .not-found h2 { margin: 0; font-size: clamp(28px, 5vw, 48px); line-height: 1.1; }
  .not-found-home {
    display: inline-block; padding: 12px 22px; border-radius: 99px;
    background: #ffd24d; color: #1f1b5c; font-weight: 700; text-decoration: none;
  }`;
