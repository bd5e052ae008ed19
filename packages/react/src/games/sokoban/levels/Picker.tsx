import type { SokobanCollection } from '@gamelets/core/sokoban';
import { useEffect, useRef, useState, type KeyboardEvent, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { Choice } from '../../../parts/Choice';
import { ClosingButton, Panel } from '../../../parts/Panel';
import { usePlayerState } from '../../../parts/hooks';
import type { SokobanFrame } from '../definition';
import type { SokobanProps } from '../props';
import { optionTranslator } from '../remarks';
import { CAMPAIGN_LEVELS } from './campaign';
import { forgetFile } from './kept';
import { LevelButton } from './LevelButton';
import { hostsLevels } from './named';
import { findUnsolved, isLocked, recordKeysOf } from './progress';
import type { Chapter, Collection, Levels } from './selection';
import { rateBest } from './stars';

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

function Problems({
  frame,
  problems,
}: { frame: SokobanFrame } & Pick<SokobanCollection, 'problems'>): ReactElement {
  const t = optionTranslator(frame);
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

interface PickerProps {
  readonly frame: SokobanFrame;
  readonly levels: Levels;
  /** This render's, which `levels` hears of only afterwards. */
  readonly props: SokobanProps;
  onClose(): void;
}

export function Picker({ frame, levels, props, onClose }: PickerProps): ReactElement {
  const t = optionTranslator(frame);
  const state = useStore(levels);
  const { collection = CAMPAIGN_LEVELS, index: openIndex } = state;
  const count = collection.levels.length;
  const records = usePlayerState(frame.player, (_, state) => state.records);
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
        frame={frame}
        collection={collection}
        index={index}
        best={records[keys[index]]}
        isOpen={index === openIndex}
        isLocked={index !== openIndex && isLocked(index, collection, records, props)}
        cursorRef={index === cursorIndex ? cursorButton : undefined}
        onPick={() => {
          onClose();
          levels.open(index, collection);
        }}
      />
    );
  }

  function starsOf(index: number): number {
    const [best, { par }] = [records[keys[index]], collection.levels[index]];
    return best !== undefined && par ? rateBest(best, par).stars : 0;
  }

  function chapter({ id, start, end }: Chapter): ReactElement {
    const indexes = indexesIn(start, end);
    const name = t(`sokoban.${id}`);
    const stars = indexes.reduce((sum, index) => sum + starsOf(index), 0);
    const most = indexes.length * STARS_PER_LEVEL;
    const label = `${name} · ${t('sokoban.chapterStars', { stars, most })}`;
    return (
      <div key={id} data-part="chapter" role="group" aria-label={label}>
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

  function closeFile(named: Collection): void {
    forgetFile(frame);
    levels.open(props.levelIndex ?? findUnsolved(named, records, props), named);
  }

  const { file } = collection;
  const named = file && hostsLevels(state, props);
  const solved = keys.filter((key) => key in records).length;
  const pages = Array.from({ length: Math.ceil(count / PAGE_SIZE) }, (_, page) => {
    const start = page * PAGE_SIZE;
    const last = Math.min(start + PAGE_SIZE, count);
    return [start, t('sokoban.range', { first: start + 1, last })] as const;
  });
  return (
    <Panel frame={frame} title={frame.t('sokoban.levels')} onClose={onClose}>
      <div data-part="text">
        {[
          collection.title || file?.name,
          collection.author && t('sokoban.author', { author: collection.author }),
          t('sokoban.progress', { solved, levels: count }),
        ]
          .filter(Boolean)
          .join(' · ')}
      </div>
      {named && (
        <ClosingButton
          frame={frame}
          command={{
            intent: 'closeFile',
            label: t('sokoban.closeFile'),
            run: () => closeFile(named),
          }}
          onClose={onClose}
        />
      )}
      {collection.problems.length > 0 && <Problems frame={frame} problems={collection.problems} />}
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
        aria-label={frame.t('sokoban.levels')}
        onKeyDown={moveCursor}
      >
        {collection.chapters?.map(chapter) ??
          indexesIn(pageStart, pageStart + PAGE_SIZE).map(levelButton)}
      </div>
    </Panel>
  );
}
