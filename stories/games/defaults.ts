import type { StrictArgTypes } from 'storybook/internal/csf';

const DEFAULT = /\s*Default:\s(.+?)\.(\s|$)/s;

function withDefault(row: StrictArgTypes[string]): typeof row {
  const { description = '', table } = row;
  const [sentence, stated, after] = DEFAULT.exec(description) ?? [];
  const isSwitch = table?.type?.summary?.startsWith('boolean');
  const summary = stated?.replaceAll('`', '') ?? (isSwitch ? 'false' : undefined);
  if (!summary || table?.defaultValue) return row;
  return {
    ...row,
    // A sentence that follows may speak of the default, which then stays before it.
    description: sentence && !after ? description.replace(sentence, '') : description,
    table: { ...table, defaultValue: { summary } },
  };
}

/** Fills the Default column from each prop's comment. A switch that names no default is off. */
export function defaultsFromComments({ argTypes }: { argTypes: StrictArgTypes }): StrictArgTypes {
  return Object.fromEntries(
    Object.entries(argTypes).map(([name, row]) => [name, withDefault(row)]),
  );
}
// After the props have been read from the components' types.
defaultsFromComments.secondPass = true;
