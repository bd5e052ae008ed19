import type { ReactElement } from 'react';
import { Button } from '../parts/Button';
import { Command } from '../parts/Command';
import { useConfig } from '../parts/context';
import { usePlayerState } from '../parts/hooks';
import { verdictOf } from './verdict';
import { describeVerdict } from './words';

const SIGNS = { invalid: '!', checking: '…', solvable: '✓', unsolvable: '✕', unknown: '?' };

/** What is known of the board, and what can be done about it. */
export function VerdictBar({ onPlay }: { onPlay(solution?: string): void }): ReactElement {
  const { t } = useConfig();
  const verdict = usePlayerState(verdictOf);
  const solution = verdict.status === 'solvable' ? verdict.solution : undefined;
  // A stuck box dooms a level, but the rules still play it.
  const isPlayable =
    verdict.status === 'invalid' ? verdict.problems[0].reason === 'stuck-box' : solution !== '';
  return (
    <div data-part="editor-bar">
      <div data-part="editor-verdict" data-verdict={verdict.status}>
        <i aria-hidden>{SIGNS[verdict.status]}</i>
        <span>{describeVerdict(verdict, t)}</span>
      </div>
      <div data-part="actions">
        <Command name="undo" look="icon" />
        <Command name="redo" look="icon" />
        <Button
          name="play"
          look="primary"
          label={t('editor.play')}
          isEnabled={isPlayable}
          run={() => onPlay()}
        />
        {verdict.status === 'unknown' ? (
          <Command name="searchLonger" />
        ) : (
          <Button
            name="watchSolution"
            label={t('editor.watch')}
            isEnabled={!!solution}
            run={() => onPlay(solution)}
          />
        )}
      </div>
    </div>
  );
}
