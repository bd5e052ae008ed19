import type { SokobanCollection } from '@gamelets/core/sokoban';
import { useEffect, useRef, useState, type KeyboardEvent, type ReactElement } from 'react';
import { rate } from '../../../features/rating/stars';
import { Button } from '../../../parts/Button';
import { Choice } from '../../../parts/Choice';
import { useConfig, usePlayer } from '../../../parts/context';
import { usePlayerState } from '../../../parts/hooks';
import { Panel } from '../../../parts/Panel';
import { isUnderWay } from '../../../player/state';
import { addEnglish } from '../../../player/translate';
import { STAR_LIMITS } from '../stars';
import type { SokobanTypes } from '../types';
import { wholeOf } from './campaign';
import { recordKeysOf, type Chapter } from './collection';
import { LevelButton } from './LevelButton';
import { SOKOBAN_LEVEL_MESSAGES } from './messages';
import { closeFile, pickLevel } from './pick';
import { solvedIn } from './progress';
import { isInProgress, isLocked } from './standing';
import type { SokobanPlayerState } from './state';
import type { OpenLevel } from './types';

addEnglish(SOKOBAN_LEVEL_MESSAGES);

/** Only one page is in the document, however long the collection. */
const PAGE_SIZE = 100;
const MAX_PROBLEMS_LISTED = 100;
const STARS_PER_LEVEL = 3;

/** How many levels a key moves the cursor by. */
function strideOf({ key, target }: KeyboardEvent): number | undefined {
  const grid = (target as Element).parentElement as Element;
  const { gridTemplateColumns, direction } = getComputedStyle(grid);
  const perRow = gridTemplateColumns.split(' ').length;
  const rightward = direction === 'rtl' ? -1 : 1;
  return {
    ArrowLeft: -rightward,
    ArrowRight: rightward,
    ArrowUp: -perRow,
    ArrowDown: perRow,
    PageUp: -PAGE_SIZE,
    PageDown: PAGE_SIZE,
    Home: -Infinity,
    End: Infinity,
  }[key];
}

function Problems({ problems }: Pick<SokobanCollection, 'problems'>): ReactElement {
  const { t } = useConfig();
  return (
    <details data-part="problems">
      <summary>{t('sokoban.problems', { count: problems.length })}</summary>
      {problems.slice(0, MAX_PROBLEMS_LISTED).map(({ line, message }, index) => (
        <div key={index} data-part="text">
          {t('sokoban.problem', { line, message })}
        </div>
      ))}
    </details>
  );
}

export function Picker(): ReactElement | null {
  const state = usePlayerState((now: SokobanPlayerState) => now);
  return state.resolved.open ? <LevelPanel state={state} open={state.resolved.open} /> : null;
}

function LevelPanel({ state, open }: { state: SokobanPlayerState; open: OpenLevel }): ReactElement {
  const player = usePlayer<SokobanTypes>();
  const { t, props } = state;
  const [collection, openIndex] = [wholeOf(open.collection), open.index];
  const count = collection.levels.length;
  const records = solvedIn(collection, state);
  const keys = recordKeysOf(collection, props.countdownMs);
  const [cursor, setCursor] = useState({ index: openIndex, takesFocus: true });
  const cursorIndex = Math.min(cursor.index, count - 1);
  const pageStart = cursorIndex - (cursorIndex % PAGE_SIZE);
  const cursorButton = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (cursor.takesFocus) cursorButton.current?.focus();
  }, [cursor]);

  function moveCursor(event: KeyboardEvent): void {
    const stride = strideOf(event);
    if (!stride || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    setCursor({ index: Math.max(0, Math.min(cursorIndex + stride, count - 1)), takesFocus: true });
  }

  const indexesIn = (start: number, end: number): number[] => [...keys.keys()].slice(start, end);

  function levelButton(index: number): ReactElement {
    return (
      <LevelButton
        key={index}
        collection={collection}
        index={index}
        best={records[keys[index]]}
        isOpen={index === openIndex}
        isLocked={index !== openIndex && isLocked(index, collection, records, state)}
        isInProgress={
          index === openIndex
            ? isUnderWay(state) && state.run.state.moves > 0
            : isInProgress(collection.levels[index], state)
        }
        cursorRef={index === cursorIndex ? cursorButton : undefined}
        onPick={() => {
          player.setPanel();
          pickLevel(player, collection, index);
        }}
      />
    );
  }

  function starsOf(index: number): number {
    const [best, { par }] = [records[keys[index]], collection.levels[index]];
    return best !== undefined && par ? rate(best, par, STAR_LIMITS).stars : 0;
  }

  function chapter({ id, start, end }: Chapter): ReactElement {
    const indexes = indexesIn(start, end);
    const name = t(`sokoban.${id}`);
    const stars = indexes.reduce((sum, index) => sum + starsOf(index), 0);
    const most = indexes.length * STARS_PER_LEVEL;
    const label = `${name} · ${t('sokoban.chapterStars', { stars, most })}`;
    return (
      <div
        key={id}
        data-part="chapter"
        data-chapter={props.theme === 'classic' ? undefined : id}
        role="group"
        aria-label={label}
      >
        <div data-part="chapter-name" aria-hidden>
          <b>{name}</b>
          <span dir="ltr">
            <span data-part="stars">★</span> {stars} / {most}
          </span>
        </div>
        {indexes.map(levelButton)}
      </div>
    );
  }

  const solved = keys.filter((key) => key in records).length;
  const pages = Array.from({ length: Math.ceil(count / PAGE_SIZE) }, (_, page) => {
    const start = page * PAGE_SIZE;
    const last = Math.min(start + PAGE_SIZE, count);
    return [start, t('sokoban.range', { first: start + 1, last })] as const;
  });
  return (
    <Panel title={t('sokoban.levels')}>
      <div data-part="text">
        {[
          collection.title || collection.fileName,
          collection.author && t('sokoban.author', { author: collection.author }),
          t('sokoban.progress', { solved, levels: count }),
        ]
          .filter(Boolean)
          .join(' · ')}
      </div>
      {collection.fileName && (
        <Button
          name="closeFile"
          label={t('sokoban.closeFile')}
          run={() => {
            player.setPanel();
            closeFile(player, open.hostLevels);
          }}
        />
      )}
      {collection.problems.length > 0 && <Problems problems={collection.problems} />}
      {pages.length > 1 && (
        <Choice
          label={t('sokoban.page')}
          value={pageStart}
          choices={pages}
          onChange={(index) => setCursor({ index, takesFocus: false })}
        />
      )}
      <div
        data-part="levels"
        role="toolbar"
        aria-label={t('sokoban.levels')}
        onKeyDown={moveCursor}
      >
        {collection.chapters?.map(chapter) ??
          indexesIn(pageStart, pageStart + PAGE_SIZE).map(levelButton)}
      </div>
    </Panel>
  );
}
