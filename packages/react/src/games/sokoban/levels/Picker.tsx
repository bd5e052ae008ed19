import type { SokobanCollection } from '@gamelets/core/sokoban';
import { useEffect, useRef, useState, type KeyboardEvent, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { Choice } from '../../../frame/Choice';
import { Panel } from '../../../frame/Panel';
import { usePlayerState } from '../../../frame/hooks';
import type { SokobanFrame } from '../definition';
import { optionTranslator } from '../remarks';
import { CAMPAIGN_LEVELS } from './campaign';
import { recordKeysOf } from './progress';
import type { Levels } from './selection';
import { Thumbnail } from './Thumbnail';

/** Only one page is in the document, however long the collection. */
const PAGE_SIZE = 100;
const MAX_PROBLEMS_LISTED = 100;

/** How many levels a key moves the cursor by. */
function strideOf({ key, currentTarget: grid }: KeyboardEvent): number | undefined {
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
  onClose(): void;
}

export function Picker({ frame, levels, onClose }: PickerProps): ReactElement {
  const t = optionTranslator(frame);
  const { collection = CAMPAIGN_LEVELS, index: openIndex } = useStore(levels);
  const count = collection.levels.length;
  const records = usePlayerState(frame.player, (_, state) => state.records);
  const keys = recordKeysOf(collection);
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

  function levelButton(index: number): ReactElement {
    const { title, author, board } = collection.levels[index];
    const number = index + 1;
    const best = records[keys[index]];
    const isSolved = best !== undefined;
    const label = [
      t('sokoban.numbered', { number }),
      title !== String(number) && title,
      author && author !== collection.author && t('sokoban.author', { author }),
      isSolved && (best ? t('sokoban.solvedIn', { moves: best }) : t('sokoban.solvedWithHelp')),
    ]
      .filter(Boolean)
      .join(' · ');
    return (
      <button
        key={index}
        ref={index === cursorIndex ? cursorButton : undefined}
        type="button"
        data-part="button"
        tabIndex={index === cursorIndex ? 0 : -1}
        title={label}
        aria-label={label}
        aria-current={index === openIndex || undefined}
        onClick={() => {
          onClose();
          levels.open(index, collection);
        }}
      >
        <Thumbnail board={board} />
        {isSolved ? `${number} ✓` : number}
      </button>
    );
  }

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
          collection.title,
          collection.author && t('sokoban.author', { author: collection.author }),
          t('sokoban.progress', { solved, levels: count }),
        ]
          .filter(Boolean)
          .join(' · ')}
      </div>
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
        {keys
          .slice(pageStart, pageStart + PAGE_SIZE)
          .map((_, place) => levelButton(pageStart + place))}
      </div>
    </Panel>
  );
}
