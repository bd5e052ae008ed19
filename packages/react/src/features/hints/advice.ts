// Fetched for a hint.
import { isTakenAway } from '../../player/commands';
import type { Player } from '../../player/contract';
import type { CleanUp } from '../../player/listen';
import type { Notice, PlayerState } from '../../player/state';
import { addEnglish } from '../../player/translate';
import { ADVICE_MESSAGES } from './advice-messages';
import { createAdviser, type Advice, type Adviser } from './adviser';
import { controlOf, help, HINT_NOTICE, type Help } from './help';

addEnglish(ADVICE_MESSAGES);

const SOLVE_STEP_MS = 140;
/** A longer solution plays several moves a step, so that none takes over a minute. */
const MAX_SOLVE_STEPS = 400;

/** An adviser lasts, to keep its plan and its worker. */
const advisers = new WeakMap<Player, Adviser>();

async function adviserOf(player: Player): Promise<Adviser | undefined> {
  const solver = advisers.has(player) ? undefined : await player.getState().definition.solver?.();
  if (solver && !advisers.has(player)) {
    advisers.set(player, createAdviser(solver, player.getState));
    player.whenever(
      () => true,
      () => () => solver.dispose?.(),
    );
  }
  return advisers.get(player);
}

/** The label of the control that plays an action. */
function nameOf(action: unknown, state: PlayerState): string {
  const name = controlOf(action, state);
  return state.t(name ? (state.definition.controls[name].label ?? name) : Object(action).type);
}

function noticeOf(player: Player, { kind }: Help, advice?: Advice): Omit<Notice, 'id'> {
  switch (advice?.kind) {
    case undefined:
      return { message: 'hintThinking', isBusy: true };
    case 'gave-up':
      return { message: 'hintGaveUp' };
    case 'lost': {
      const { undoSteps: steps = 0 } = advice;
      const run = (): void => {
        for (let step = 0; step < steps; step++) player.undo();
      };
      const canUndo = steps > 0 && !isTakenAway(player.getState(), 'undo');
      const offer = canUndo ? { name: 'undoToWinnable', message: 'hintUndo', run } : undefined;
      return { message: 'hintLost', slots: { steps }, offer };
    }
    case 'plan':
      if (kind === 'solve') {
        const run = (): void => {
          player.set(help, undefined);
          player.dismiss(HINT_NOTICE);
        };
        return { message: 'hintSolving', offer: { name: 'stop', message: 'hintStop', run } };
      }
      return {
        message: 'hintMove',
        slots: { direction: nameOf(advice.actions[0], player.getState()) },
        offer: { name: 'solve', run: () => player.set(help, { kind: 'solve' }) },
      };
  }
}

/** Finds the plan, and says what it found. */
function advise(player: Player, asked: Help): CleanUp {
  const search = new AbortController();
  const { signal } = search;

  function say(advice?: Advice): void {
    // A Solve that goes on to its next plan has said so already.
    if (asked.movesPerStep && (!advice || advice.kind === 'plan')) return;
    const onClose = (): void => player.set(help, undefined);
    player.notify({ id: HINT_NOTICE, ...noticeOf(player, asked, advice), onClose });
  }

  function take(advice: Advice): void {
    say(advice);
    if (advice.kind === 'gave-up') return;
    player.markAssisted();
    if (advice.kind === 'plan') player.set(help, { ...asked, plan: advice.actions });
  }

  function fail(error: unknown): void {
    const offer = { name: 'retry', run: () => player.set(help, { kind: asked.kind }) };
    player.set(help, undefined);
    player.notify({ id: HINT_NOTICE, message: 'hintFailed', offer });
    player.report(error);
  }

  say();
  adviserOf(player)
    .then((adviser) =>
      signal.aborted ? undefined : adviser?.advise(player.getState().run, signal),
    )
    .then(
      (advice) => advice && !signal.aborted && take(advice),
      (error) => signal.aborted || fail(error),
    );
  return () => search.abort();
}

/** Plays the next moves of a plan, while they can be seen. At its end, another is asked for. */
function playOn(player: Player, asked: Help, plan: readonly unknown[]): CleanUp {
  const { movesPerStep = Math.ceil(plan.length / MAX_SOLVE_STEPS) } = asked;
  const rest = plan.length > movesPerStep ? plan.slice(movesPerStep) : undefined;
  function step(): void {
    player.set(help, { kind: 'solve', plan: rest, movesPerStep });
    player.play(plan.slice(0, movesPerStep), 'solver');
  }
  return player.whenever(
    ({ isSeen }) => isSeen,
    () => {
      const timer = setTimeout(() => player.batch(step), SOLVE_STEP_MS);
      return () => clearTimeout(timer);
    },
  );
}

/** Takes the next step of the help that was asked for. */
export function giveHelp(player: Player, asked: Help): CleanUp | undefined {
  if (!asked.plan) return advise(player, asked);
  return asked.kind === 'solve' ? playOn(player, asked, asked.plan) : undefined;
}
