import type { Direction, Summary } from '@gamelets/core';
import { useEffect, useMemo, useState, type ReactElement } from 'react';
import type { Command } from '../../input/intents';
import type { Driver } from '../../store/clock';
import type { Engine } from '../../store/engine-types';
import { useEngineState, useLatest } from '../../store/hooks';
import { NO_HELP } from '../../store/model';
import { translator } from '../messages';
import { Notice } from '../Notice';
import type { PUZZLE_MESSAGES } from '../puzzle/messages';
import { anyHost, type Host } from '../useHost';
import { createAdviser, type Advice, type HintSource } from './adviser';
import { HINT_MESSAGES } from './messages';

const SOLVE_STEP_MS = 140;
/** A longer solution plays several moves a step, so that none takes over a minute. */
const MAX_SOLVE_STEPS = 400;

function solutionDriver<O, S, A, M extends Summary>(
  engine: Engine<O, S, A, M>,
  actions: readonly A[],
): Driver {
  const perStep = Math.ceil(actions.length / MAX_SOLVE_STEPS);
  let played = 0;
  return {
    stepMs: () => SOLVE_STEP_MS,
    step: () => engine.play(actions.slice(played, (played += perStep)), true),
  };
}

interface HintsProps<O, S, A, M extends Summary, T> {
  readonly host: Host<O, S, A, M, T>;
  /** Must not change. */
  readonly source: HintSource<S, A>;
}

/** Answers the engine's requests for help, and says what it found. */
export function Hints<
  O,
  S,
  A extends { direction: Direction },
  M extends Summary,
  T extends typeof PUZZLE_MESSAGES,
>({ host, source }: HintsProps<O, S, A, M, T>): ReactElement | null {
  const { engine } = host;
  const { t: common, voice, props } = anyHost(host);
  const t = translator(HINT_MESSAGES, props.messages);
  const help = useEngineState(engine, (view) => view.help);
  const adviser = useMemo(() => createAdviser<O, S, A, M>(source), [source]);
  const [answer, setAnswer] = useState<{ help: unknown; advice: Advice<A> }>();
  const advice = answer?.help === help ? answer?.advice : undefined;

  useEffect(() => adviser.dispose, [adviser]);
  useEffect(() => {
    if (!help) return;
    const abort = new AbortController();
    const isStale = (): boolean => abort.signal.aborted || engine.getState().help !== help;
    adviser.advise(engine.getState().run, abort.signal).then(
      (found) => {
        if (isStale()) return;
        setAnswer({ help, advice: found });
        if (found.kind === 'gave-up') return;
        engine.update({ isAssisted: true });
        engine.save();
        if (found.kind !== 'plan') return;
        const { actions } = found;
        engine.update(
          help.kind === 'solve' ? { solver: solutionDriver(engine, actions) } : { hinted: actions },
        );
      },
      (error) => {
        if (isStale()) return;
        engine.update(NO_HELP);
        engine.report(error);
      },
    );
    return () => abort.abort();
  }, [engine, adviser, help]);

  const stop = (): void => engine.update(NO_HELP);
  let text = t('hintThinking');
  let offer: Command | undefined;
  if (advice?.kind === 'gave-up') {
    text = t('hintGaveUp');
  } else if (advice?.kind === 'lost') {
    const { undoSteps: steps } = advice;
    text = t('hintLost');
    if (steps) {
      const run = (): void => {
        for (let step = 0; step < steps; step++) engine.controller.undo();
      };
      offer = { intent: 'undoToWinnable', label: t('hintUndo', { steps }), run };
    }
  } else if (advice && help?.kind === 'solve') {
    text = t('hintSolving');
    offer = { intent: 'stop', label: t('hintStop'), run: stop };
  } else if (advice) {
    text = t('hintMove', { direction: common(advice.actions[0].direction) });
    offer = { intent: 'solve', label: common('solve'), run: () => engine.ask('solve') };
  }

  const spoken = useLatest(text);
  useEffect(() => {
    if (help) voice.tell({ text: spoken.current });
  }, [voice, spoken, help, advice]);

  return help ? (
    <Notice host={anyHost(host)} text={text} offer={offer} isBusy={!advice} onClose={stop} />
  ) : null;
}
