import { checkChoice } from '@gamelets/core/internal/checks';
import type { Player } from '../../player/contract';
import type { Feature } from '../../player/feature';
import type { PlayerState } from '../../player/state';
import type { SlidingPuzzleNumbers, SlidingPuzzleTypes } from './types';

const CHOICES = ['on', 'off', 'only'];

/** What tiles show. The player's choice holds for as long as the host's stays the same. */
export function numbersOf({
  remembered,
  props,
}: PlayerState<SlidingPuzzleTypes>): SlidingPuzzleNumbers {
  const { over, choice } = Object(remembered.numbers);
  const holds = over === (props.numbers ?? null) && CHOICES.includes(choice);
  return holds ? choice : (props.numbers ?? 'on');
}

export function chooseNumbers(
  player: Player<SlidingPuzzleTypes>,
  choice: SlidingPuzzleNumbers,
): void {
  const over = player.getState().props.numbers ?? null;
  player.remember('numbers', () => ({ over, choice }));
}

export const numbers: Feature = {
  name: 'numbers',
  props: { numbers: (name, value) => void checkChoice(name, value, CHOICES) },
};
