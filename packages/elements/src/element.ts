import { createGameView } from './game-view';
import type { PropTable } from './props';
import { defineShell, type CreateView } from './shell';

/** Defines a tag for a component. If a lazy script has done so, its posters can now be played. */
export function defineTag(tag: string, component: object, table: PropTable): void {
  const createGame: CreateView = (shell) => createGameView(shell, component, table);
  const defined = defineShell(tag, table, createGame);
  if (defined) defined.createGame ??= createGame;
}
