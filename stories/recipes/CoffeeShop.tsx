import { encodeReplay } from '@gamelets/core';
import { Snake, type SnakeHandle, type SnakeProps } from '@gamelets/react';
import '@gamelets/react/styles.css';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { BEAN, SOUNDS } from './coffee-art';
import { claimCode, issueTicket } from './coffee-prize';
import { CAMPAIGN } from './coffee-rules';
import { beansText, WORDS } from './coffee-words';

/** Most analytics tools read events from this list. */
function track(event: string, fields: object = {}): void {
  const page: Window & { dataLayer?: object[] } = window;
  (page.dataLayer ??= []).push({ event, ...fields });
}

function Consent({ language, start }: { language: string; start(): void }): ReactElement {
  const words = WORDS[language];
  const [hasAgreed, setHasAgreed] = useState(false);
  return (
    <div className="coffee-card">
      <img src={BEAN} alt="" width="48" height="48" />
      <label>
        <input type="checkbox" onChange={({ target }) => setHasAgreed(target.checked)} />{' '}
        {words.consent}
      </label>
      <button disabled={!hasAgreed} onClick={start}>
        {words.play}
      </button>
    </div>
  );
}

function SignUp({ language }: { language: string }): ReactElement {
  const words = WORDS[language];
  const [isSent, setIsSent] = useState(false);
  const thanks = useRef<HTMLParagraphElement>(null);
  // The form had focus, and is gone.
  useEffect(() => thanks.current?.focus(), [isSent]);
  if (isSent)
    return (
      <p ref={thanks} tabIndex={-1}>
        {words.thanks}
      </p>
    );
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        track('sign_up');
        setIsSent(true);
      }}
    >
      <label>
        {words.mail}
        <input type="email" required autoComplete="email" dir="ltr" />
      </label>
      <button>{words.send}</button>
    </form>
  );
}

interface PrizeProps {
  language: string;
  token: string;
  score: number;
  replay: string;
}

function Prize({ language, token, score, replay }: PrizeProps): ReactElement {
  const words = WORDS[language];
  const [answer, setAnswer] = useState<{ code?: string }>();
  useEffect(
    () => void claimCode(token, replay).then((code) => setAnswer({ code })),
    [token, replay],
  );
  return (
    <>
      <p role="status">
        <b>{beansText(language, score)}</b> ·{' '}
        {!answer ? '…' : answer.code ? words.prize : words.missed}
      </p>
      {answer?.code && <code>{answer.code}</code>}
    </>
  );
}

export function CoffeeShop({ messages }: Pick<SnakeProps, 'messages'>): ReactElement {
  const game = useRef<SnakeHandle>(null);
  const [token, setToken] = useState('');
  const language = messages?.lang && messages.lang in WORDS ? messages.lang : 'en';
  const words = WORDS[language];

  /** Every game has a ticket of its own, so the game's own ways to start over are turned off. */
  async function play(): Promise<void> {
    const ticket = await issueTicket();
    setToken(ticket.token);
    game.current?.restart(ticket.options);
  }

  return (
    <div className="coffee" lang={language} dir={language === 'ar' ? 'rtl' : 'ltr'}>
      <style>{STYLES}</style>
      <div>
        <p className="coffee-brand">Make-Believe Roasters</p>
        <h2>{words.headline}</h2>
        <p>{words.pitch}</p>
      </div>
      <Snake
        {...CAMPAIGN}
        ref={game}
        theme="light"
        sprites={{ red: BEAN }}
        sounds={SOUNDS}
        disableCommands={['quit', 'restart', 'playAgain']}
        messages={{ ...messages, 'snake.help': words.help, 'snake.score': words.score }}
        formatMessage={(key, { score }) =>
          key === 'snake.verdict' || key === 'snake.ate'
            ? beansText(language, Number(score))
            : undefined
        }
        onStart={() => track('game_start')}
        onEvent={({ type }) => track(`game_${type}`)}
        onEnd={({ outcome, score }) => track('game_end', { outcome, score })}
        startScreen={<Consent language={language} start={play} />}
        endScreen={({ replay, score }) => (
          <div className="coffee-end">
            <Prize {...{ language, token, score }} replay={encodeReplay(replay)} />
            <SignUp language={language} />
            <button onClick={play}>{words.again}</button>
          </div>
        )}
      />
    </div>
  );
}

const STYLES = `
  .coffee {
    --gamelets-surface: #fffaf2; --gamelets-stage: #f8ecd9; --gamelets-border: #e3ccab;
    --gamelets-text: #3a2010; --gamelets-muted: #75522f;
    --gamelets-accent: #a8431b; --gamelets-on-accent: #fff;
    --gamelets-snake-board: #f1dcba; --gamelets-snake-checker: #ecd3ab; --gamelets-snake-body: #2f6b55;
    display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 320px), 1fr));
    gap: 24px 40px; align-items: center; padding: clamp(12px, 4vw, 44px); border-radius: 20px;
    background: radial-gradient(circle at 15% 0, #5d3418, #2c170b 70%); background-color: #2c170b;
    color: #f8ecd9; color-scheme: light; font: 17px / 1.45 system-ui, sans-serif;
  }
  .coffee h2 { margin: 8px 0; font: 700 clamp(30px, 5vw, 50px) / 1.1 Georgia, serif; }
  .coffee-brand { margin: 0; color: #f0b26b; font-size: 13px; font-weight: 700; letter-spacing: 0.16em; text-transform: uppercase; }
  :is(.coffee-card, .coffee-end) button {
    min-height: 44px; padding: 0 18px; border: 0; border-radius: 22px;
    background: #a8431b; color: #fff; font: 600 15px system-ui, sans-serif; cursor: pointer;
  }
  .coffee-card {
    display: grid; gap: 14px; justify-items: center; padding: 24px; border-radius: 16px;
    background: #fffaf2; color: #3a2010; box-shadow: 0 12px 36px #3a201040;
  }
  .coffee-card input { width: 18px; height: 18px; vertical-align: -3px; accent-color: #a8431b; }
  .coffee-card button:disabled { opacity: 0.45; cursor: default; }
  .coffee-end { display: grid; gap: 8px; justify-items: center; }
  .coffee-end p { margin: 0; }
  .coffee-end code { padding: 2px 14px; border: 2px dashed #a8431b; border-radius: 8px; font-size: 22px; font-weight: 700; }
  .coffee-end form { display: flex; gap: 6px; align-items: end; width: min(100%, 400px); }
  .coffee-end label { flex: 1; font-size: 13px; text-align: start; }
  .coffee-end input {
    display: block; box-sizing: border-box; width: 100%; height: 44px; padding: 0 14px;
    border: 1px solid #75522f; border-radius: 22px; font: 16px system-ui, sans-serif;
  }`;
