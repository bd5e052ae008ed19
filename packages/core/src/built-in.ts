const games = /* @__PURE__ */ new WeakSet<object>();

/** Marks rules as the library's own. A host's copy of them, which may differ, is not marked. */
export function builtIn<Rules extends object>(game: Rules): Rules {
  games.add(game);
  return game;
}

export function isBuiltIn(game: object): boolean {
  return games.has(game);
}
