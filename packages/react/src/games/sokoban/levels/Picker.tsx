import type { SokobanCollection } from '@gamelets/core/sokoban';
import { useEffect, useRef, useState, type KeyboardEvent, type ReactElement } from 'react';
import { Choice } from '../../../shell/Choice';
import { Panel } from '../../../shell/Panel';
import { anyHost } from '../../../shell/useHost';
import { useEngineState } from '../../../store/hooks';
import type { SokobanHost } from '../kit';
import { optionTranslator } from '../option-messages';
import { CAMPAIGN_LEVELS } from './campaign';
import { openLevel } from './open';
import { recordKeysOf } from './progress';
import { Thumbnail } from './Thumbnail';
import type { Levels } from './useLevels';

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
  host,
  problems,
}: { host: SokobanHost } & Pick<SokobanCollection, 'problems'>): ReactElement {
  const t = optionTranslator(host);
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
  readonly host: SokobanHost;
  readonly levels: Levels;
  onClose(): void;
}

export default function Picker({ host, levels, onClose }: PickerProps): ReactElement {
  const t = optionTranslator(host);
  const collection = levels.collection ?? CAMPAIGN_LEVELS;
  const count = collection.levels.length;
  const records = useEngineState(host.engine, (view) => view.records);
  const keys = recordKeysOf(collection);
  const [cursor, setCursor] = useState({ index: levels.index, takesFocus: true });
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
        aria-current={index === levels.index || undefined}
        onClick={() => {
          onClose();
          openLevel(host, levels, index);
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
    <Panel host={anyHost(host)} title={host.t('sokoban.levels')} onClose={onClose}>
      <div data-part="text">
        {[
          collection.title,
          collection.author && t('sokoban.author', { author: collection.author }),
          t('sokoban.progress', { solved, levels: count }),
        ]
          .filter(Boolean)
          .join(' · ')}
      </div>
      {collection.problems.length > 0 && <Problems host={host} problems={collection.problems} />}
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
        aria-label={host.t('sokoban.levels')}
        onKeyDown={moveCursor}
      >
        {keys
          .slice(pageStart, pageStart + PAGE_SIZE)
          .map((_, place) => levelButton(pageStart + place))}
      </div>
    </Panel>
  );
}
