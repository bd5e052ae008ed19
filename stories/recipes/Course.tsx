import { Sokoban, type SokobanHandle, type SokobanProps } from '@gamelets/react';
import '@gamelets/react/styles.css';
import { useRef, useState, type ReactElement } from 'react';
import { LESSONS } from './course-lessons';
import { useProgress, type Progress } from './course-progress';
import { CHINESE, ENGLISH } from './course-words';

/** Each lesson's entry, if it is done. */
function byLesson(progress: Progress): (Progress[number] | undefined)[] {
  return LESSONS.levels.map(({ board }) => progress.find((entry) => entry.board === board));
}

export function Course({ messages }: Pick<SokobanProps, 'messages'>): ReactElement {
  const isChinese = messages?.lang === 'zh-CN';
  const words = isChinese ? CHINESE : ENGLISH;
  const page = useRef<HTMLDivElement>(null);
  const game = useRef<SokobanHandle>(null);
  const { progress, downloaded = [], status, save, retry } = useProgress();
  const [isDark, setDark] = useState(() => matchMedia('(prefers-color-scheme: dark)').matches);
  const [moves, setMoves] = useState(0);
  const [isWon, setWon] = useState(false);

  // Until the student moves or chooses, the lesson is the first that the server has as not done.
  const [chosen, setChosen] = useState<number>();
  const index = chosen ?? Math.max(0, byLesson(downloaded).indexOf(undefined));
  const entries = byLesson(progress);
  const doneCount = entries.filter(Boolean).length;
  const [title, advice] = words.lessons[index];

  function lessonButton([name]: string[], at: number): ReactElement {
    const entry = entries[at];
    const isLocked = at > 0 && !entry && !entries[at - 1];
    const done = entry && (entry.best === null ? words.helped : words.best(entry.best));
    return (
      <li key={at}>
        <button
          disabled={isLocked}
          aria-current={at === index ? 'step' : undefined}
          onClick={() => {
            setChosen(at);
            game.current?.focus();
          }}
        >
          <i className={entry && 'course-done'} aria-hidden>
            {entry ? '✓' : at + 1}
          </i>
          <span>
            <b>{name}</b> <small>{done ?? (isLocked ? words.locked : words.open)}</small>
          </span>
        </button>
      </li>
    );
  }

  return (
    <div
      ref={page}
      className="course"
      lang={isChinese ? 'zh-CN' : 'en'}
      style={{ colorScheme: isDark ? 'dark' : 'light' }}
    >
      <style>{STYLES}</style>
      <div className="course-bar">
        <svg viewBox="0 0 24 24" width="28" height="28" aria-hidden>
          <path d="M12 2l9 5v10l-9 5-9-5V7zM3 7l9 5 9-5m-9 5v10" />
        </svg>
        <b>Cratewise Academy</b>
        <button role="switch" aria-checked={isDark} onClick={() => setDark(!isDark)}>
          <span>{words.dark}</span>
          <i aria-hidden />
        </button>
      </div>

      <div className="course-body">
        <div className="course-lesson">
          <small>{words.lesson(index + 1)}</small>
          <h2>{title}</h2>
          <p>{advice}</p>
          <Sokoban
            ref={game}
            collection={LESSONS}
            unlock="in-order"
            levelIndex={index}
            onLevelChange={setChosen}
            progress={progress}
            onProgress={save}
            onStart={() => setChosen(index)}
            onScoreChange={(score) => {
              setMoves(score);
              setWon(false);
            }}
            onEnd={() => setWon(true)}
            // Keys go on working while one of the page's own buttons has focus.
            focusScope={page}
            hideParts={['header', 'footer']}
            disableCommands={['levels', 'options', 'watch']}
            theme="inherit"
            messages={messages}
          />
          <div className="course-tools">
            <span>
              {words.moves} <b>{moves}</b>
            </span>
            <button aria-disabled={isWon} onClick={() => game.current?.undo()}>
              {words.undo}
            </button>
            <button onClick={() => game.current?.restart()}>{words.restart}</button>
            <button aria-disabled={isWon} onClick={() => game.current?.hint()}>
              {words.hint}
            </button>
          </div>
        </div>

        <nav aria-label={words.list}>
          <b>{words.course}</b>
          <label>
            <progress value={doneCount} max={entries.length} />
            <small>
              {doneCount === entries.length ? words.passed : words.done(doneCount, entries.length)}
            </small>
          </label>
          <ol>{words.lessons.map(lessonButton)}</ol>
          <small role="status">
            {words[status]} {status === 'failed' && <button onClick={retry}>{words.retry}</button>}
          </small>
        </nav>
      </div>
    </div>
  );
}

const STYLES = `
  .course {
    --paper: light-dark(#fff, #111c1f); --tint: light-dark(#eff6f5, #18282c);
    --line: light-dark(#d3e2df, #2c4348); --ink: light-dark(#12292b, #e7f3f1);
    --soft: light-dark(#4c6566, #9db6b5); --brand: light-dark(#0b6e69, #5fd6c6);
    --gamelets-surface: var(--paper); --gamelets-stage: var(--tint); --gamelets-border: var(--line);
    --gamelets-text: var(--ink); --gamelets-muted: var(--soft);
    --gamelets-accent: var(--brand); --gamelets-on-accent: var(--paper);
    --gamelets-radius: 12px; --gamelets-max-height: 400px;
    --gamelets-sokoban-wall: light-dark(#38666a, #35595f);
    --gamelets-sokoban-floor: light-dark(#fffaf0, #0f191c);
    container-type: inline-size; overflow: hidden; border: 1px solid var(--line); border-radius: 16px;
    background: var(--paper); color: var(--ink); font: 16px/1.4 system-ui, sans-serif; text-align: start;
  }
  .course small { color: var(--soft); font-size: 13px; }
  :is(.course-bar, .course-tools, .course nav) button {
    min-height: 44px; padding: 0; border: 0; border-radius: 10px; background: none; color: inherit;
    font: inherit; cursor: pointer;
  }
  :is(.course-bar, .course-tools, .course nav) button:focus-visible {
    outline: 2px solid var(--brand); outline-offset: 2px;
  }

  .course-bar { display: flex; gap: 10px; align-items: center; padding: 6px 16px; border-bottom: 1px solid var(--line); }
  .course-bar svg { flex: none; fill: none; stroke: var(--brand); stroke-width: 2; stroke-linejoin: round; }
  .course-bar > b { flex: 1; line-height: 1.1; }
  .course .course-bar button { display: flex; gap: 8px; align-items: center; font-size: 13px; white-space: nowrap; }
  .course-bar i { padding: 3px; width: 32px; box-sizing: content-box; border-radius: 12px; background: var(--soft); }
  .course-bar i::before { content: ''; display: block; width: 16px; height: 16px; border-radius: 50%; background: var(--paper); }
  .course-bar [aria-checked='true'] i { background: var(--brand); }
  .course-bar [aria-checked='true'] i::before { margin-inline-start: auto; }

  .course-lesson { min-width: 0; padding: clamp(14px, 3cqi, 28px); }
  .course-lesson > small { color: var(--brand); font-weight: 700; letter-spacing: 0.06em; text-transform: uppercase; }
  .course-lesson > h2 { margin: 0; font-size: 24px; }
  .course-lesson > p { min-height: 2.8em; margin: 4px 0 12px; color: var(--soft); }
  .course-tools { display: flex; flex-wrap: wrap; gap: 6px; align-items: center; margin-top: 12px; font-size: 14px; }
  .course-tools > span { flex: 1; color: var(--soft); white-space: nowrap; }
  .course-tools b { color: var(--ink); font-size: 18px; }
  .course .course-tools button { padding: 0 clamp(10px, 2cqi, 18px); border: 1px solid var(--line); font-weight: 600; }
  .course .course-tools button:last-child { border-color: var(--brand); background: var(--brand); color: var(--paper); }
  .course .course-tools [aria-disabled='true'] { opacity: 0.45; cursor: default; }

  .course nav { display: flex; flex-direction: column; gap: 12px; padding: 20px 16px; background: var(--tint); }
  .course progress { display: block; width: 100%; height: 6px; margin-bottom: 6px; appearance: none; overflow: hidden; border: 0; border-radius: 3px; background: var(--line); }
  .course progress::-webkit-progress-bar { background: none; }
  .course progress::-webkit-progress-value { background: var(--brand); }
  .course progress::-moz-progress-bar { background: var(--brand); }
  .course nav ol { flex: 1; margin: 0; padding: 0; list-style: none; }
  .course nav li button { display: flex; gap: 12px; align-items: center; width: 100%; padding: 10px; font-size: 15px; text-align: start; }
  .course nav li button[aria-current] { background: var(--paper); box-shadow: 0 0 0 1px var(--brand); }
  .course nav li button:disabled { opacity: 0.6; cursor: default; }
  .course nav li small { display: block; }
  .course nav i { flex: none; width: 28px; border: 1px solid var(--soft); border-radius: 50%; font: 600 13px/28px system-ui; text-align: center; box-sizing: content-box; }
  .course nav .course-done { border-color: var(--brand); background: var(--brand); color: var(--paper); }
  .course nav > small button { color: var(--brand); text-decoration: underline; }

  @container (min-width: 680px) {
    .course-body { display: grid; grid-template-columns: 280px 1fr; }
    .course nav { order: -1; }
    .course-lesson > p { min-height: 0; }
  }`;
