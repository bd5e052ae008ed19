/** One difference between a release and the present build. */
export interface Change {
  readonly isBreak: boolean;
  /** Names the thing, then says what became of it. */
  readonly text: string;
}

/** For things that are only names: one that has gone is a break, and a new one is growth. */
export function compareNames(
  kind: string,
  released: readonly string[],
  present: readonly string[],
): Change[] {
  const onlyIn = (names: readonly string[], others: readonly string[]): string[] =>
    names.filter((name) => !others.includes(name));
  return [
    ...onlyIn(released, present).map((name) => ({
      isBreak: true,
      text: `${kind} ${name} was removed`,
    })),
    ...onlyIn(present, released).map((name) => ({
      isBreak: false,
      text: `${kind} ${name} was added`,
    })),
  ];
}
