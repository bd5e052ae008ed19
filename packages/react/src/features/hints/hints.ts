import { command } from '../../frame/commands';
import type { Feature, Frame, Notice } from '../../frame/frame';
import { translator } from '../../frame/translate';
import type { Driver } from '../../player/clock';
import type { Player } from '../../player/contract';
import type { Steered } from '../../player/game-types';
import { together } from '../../player/listen';
import type { Help } from '../../player/state';
import { createAdviser, type Advice, type HintSource } from './adviser';
import { HINT_MESSAGES } from './messages';

const SOLVE_STEP_MS = 140;
/** A longer solution plays several moves a step, so that none takes over a minute. */
const MAX_SOLVE_STEPS = 400;

function solutionDriver(player: Player, actions: readonly unknown[]): Driver {
  const perStep = Math.ceil(actions.length / MAX_SOLVE_STEPS);
  let played = 0;
  return {
    stepMs: () => SOLVE_STEP_MS,
    step: () => player.play(actions.slice(played, (played += perStep)), 'solver'),
  };
}

function noticeOf(frame: Frame, { kind }: Help, advice?: Advice<Steered['action']>): Notice {
  const { player } = frame;
  const t = translator(HINT_MESSAGES, frame.props);
  switch (advice?.kind) {
    case undefined:
      return { text: t('hintThinking'), isBusy: true };
    case 'gave-up':
      return { text: t('hintGaveUp') };
    case 'lost': {
      const { undoSteps: steps = 0 } = advice;
      const run = (): void => {
        for (let step = 0; step < steps; step++) player.undo();
      };
      const offer = { intent: 'undoToWinnable', label: t('hintUndo', { steps }), run };
      return { text: t('hintLost'), offer: steps && frame.allows('undo') ? offer : undefined };
    }
    case 'plan':
      if (kind === 'solve') {
        const offer = { intent: 'stop', label: t('hintStop'), run: () => player.setHelp() };
        return { text: t('hintSolving'), offer };
      }
      return {
        text: t('hintMove', { direction: frame.t(advice.actions[0].direction) }),
        offer: command(frame, 'solve', () => player.setHelp({ kind: 'solve' })),
      };
  }
}

/** Answers the player's requests for help, and says what it found. */
export function hintsFrom<T extends Steered>(
  source: HintSource<T['state'], T['action']>,
): Feature<T> {
  return (player, getFrame) => {
    const adviser = createAdviser<T['options'], T['state'], T['action'], T['summary']>(source);
    let search: AbortController | undefined;

    function say(help: Help, advice?: Advice<T['action']>): void {
      const frame = getFrame();
      frame.notify('hint', { ...noticeOf(frame, help, advice), onClose: () => player.setHelp() });
    }

    function take(help: Help<T>, advice: Advice<T['action']>): void {
      say(help, advice);
      if (advice.kind === 'gave-up') return;
      player.markAssisted();
      if (advice.kind !== 'plan') return;
      const driver = help.kind === 'solve' ? solutionDriver(player, advice.actions) : undefined;
      player.setHelp({ ...help, plan: advice.actions, driver });
    }

    function answer(help: Help<T> | undefined): void {
      if (help?.plan) return;
      search?.abort();
      if (!help) return getFrame().notify('hint');
      const { signal } = (search = new AbortController());
      player.clearFailure(adviser);
      say(help);
      adviser.advise(player.getState().run, signal).then(
        (advice) => signal.aborted || take(help, advice),
        (error) => {
          if (signal.aborted) return;
          player.setHelp();
          const retry = (): void => player.setHelp({ kind: help.kind });
          player.report(error, { topic: 'hint', owner: adviser, retry });
        },
      );
    }

    answer(player.getState().help);
    return together(
      player.subscribe(({ help, run }, before) => {
        if (help !== before.help) answer(help);
        if (run !== before.run && before.failures.length > 0) player.clearFailure(adviser);
      }),
      () => {
        search?.abort();
        adviser.dispose();
        getFrame().notify('hint');
      },
    );
  };
}
