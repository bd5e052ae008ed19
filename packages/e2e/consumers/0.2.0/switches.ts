// None of these has a default branch, so each stops compiling if its union gains or loses a value.
import type { Direction, Outcome, SnakeAction, SnakeFoodKind, SnakeState } from '@gamelets/core';
import type { SlidingPuzzleAction, SokobanAction, SokobanSquare } from '@gamelets/core';
import type { StarWarAction, StarWarControl, StarWarEnemy, Verdict } from '@gamelets/core';
import type { SokobanDifficulty } from '@gamelets/core/sokoban/generator';
import type { SolveResult } from '@gamelets/core/sokoban/solver';
import type { GameStatus, SlidingPuzzleProps, SnakeProps } from '@gamelets/react';

export function letterOf(direction: Direction): string {
  switch (direction) {
    case 'up':
      return 'u';
    case 'down':
      return 'd';
    case 'left':
      return 'l';
    case 'right':
      return 'r';
  }
}

export function faceOf(outcome: Outcome): string {
  switch (outcome) {
    case 'playing':
      return ':|';
    case 'won':
      return ':)';
    case 'lost':
      return ':(';
  }
}

export function fruitOf(kind: SnakeFoodKind): string {
  switch (kind) {
    case 'red':
      return 'apple';
    case 'green':
      return 'pear';
    case 'blue':
      return 'gem';
    case 'white':
      return 'star';
  }
}

export function borderOf({ edges }: SnakeState): string {
  switch (edges) {
    case 'wrap':
      return 'dashed';
    case 'walls':
      return 'solid';
  }
}

export function menuOf(food: NonNullable<SnakeProps['food']>): string {
  switch (food) {
    case 'mixed':
      return 'everything';
    case 'plain':
      return 'apples';
  }
}

export function symbolOf(square: SokobanSquare): string {
  switch (square) {
    case 'wall':
      return '#';
    case 'floor':
      return ' ';
    case 'goal':
      return '.';
    case 'outside':
      return '_';
  }
}

export function buttonOf(control: StarWarControl): string {
  switch (control) {
    case 'left':
      return '<';
    case 'right':
      return '>';
    case 'fire':
      return '!';
  }
}

export function rankOf({ kind }: StarWarEnemy): string {
  switch (kind) {
    case 'drone':
      return 'third';
    case 'fighter':
      return 'second';
    case 'commander':
      return 'first';
  }
}

export function starsOf(difficulty: SokobanDifficulty): string {
  switch (difficulty) {
    case 'easy':
      return '*';
    case 'medium':
      return '**';
    case 'hard':
      return '***';
  }
}

export function captionOf(numbers: NonNullable<SlidingPuzzleProps['numbers']>): string {
  switch (numbers) {
    case 'on':
      return 'both';
    case 'off':
      return 'picture';
    case 'only':
      return 'numbers';
  }
}

export function labelOf(status: GameStatus): string {
  switch (status) {
    case 'loading':
      return 'Wait';
    case 'ready':
      return 'Go';
    case 'playing':
      return 'On';
    case 'paused':
      return 'Held';
    case 'won':
      return 'Won';
    case 'lost':
      return 'Lost';
    case 'error':
      return 'Broken';
  }
}

export function describe(
  action: SokobanAction | SlidingPuzzleAction | SnakeAction | StarWarAction,
): string {
  switch (action.type) {
    case 'move':
    case 'turn':
      return letterOf(action.direction);
    case 'press':
    case 'release':
      return buttonOf(action.control);
    case 'tick':
      return '.';
  }
}

export function movesOf<Action>(result: SolveResult<Action>): Action[] {
  switch (result.status) {
    case 'solved':
      return result.optimal ? result.actions : [];
    case 'unsolvable':
    case 'gave-up':
      return [];
  }
}

export function rulingOf(verdict: Verdict<{ score: number }>): string {
  switch (verdict.ok) {
    case true:
      return `${verdict.summary.score} in ${verdict.ticks}`;
    case false:
      return verdict.error.code;
  }
}
