import { snake, type SnakeOptions, type SnakeSummary } from '@gamelets/core';
import { createReferee, type Referee } from '@gamelets/server';
import { addScore, loadSecret } from './database';
import { OPTIONS } from './rules';

let referee: Referee<SnakeOptions, SnakeSummary> | undefined;

export async function getReferee(): Promise<Referee<SnakeOptions, SnakeSummary>> {
  return (referee ??= createReferee({
    game: snake,
    options: OPTIONS,
    secret: await loadSecret(),
    spend: addScore,
  }));
}
