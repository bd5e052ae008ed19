// Storybook's number control clamps at each key and starts at 0, and neither it nor the object
// control can be emptied. So whatever is typed gets a text control, which is read as text or JSON.
import type { Args, ArgTypes, StrictArgTypes } from 'storybook/internal/csf';

type Row = Partial<ArgTypes[string]>;

/** Types whose own controls are pressed, not typed in. */
const PRESSED = ['boolean', 'enum', 'function'];

function formatOf({ control, type }: Row): 'text' | 'json' | undefined {
  // Storybook has by now turned `control: false` into this.
  if (control && typeof control === 'object' && control.disable) return undefined;
  const typeName = typeof type === 'object' ? type.name : (type ?? '');
  const controlName = control && typeof control === 'object' ? control.type : control;
  if (controlName === undefined) {
    if (PRESSED.includes(typeName)) return undefined;
    return typeName === 'string' ? 'text' : 'json';
  }
  if (controlName === 'object') return 'json';
  return controlName === 'text' ? 'text' : undefined;
}

function placeholderOf({ format, table }: Row): string {
  if (format === 'text') return 'Text';
  const type = table?.type?.summary ?? '';
  if (type === 'number') return 'Number';
  return type.startsWith('number |') ? 'Number or JSON' : 'JSON';
}

/** Gives a text control to each prop that is typed in, and notes its `format` and `placeholder`. */
export function fieldsAsText({ argTypes }: { argTypes: StrictArgTypes }): StrictArgTypes {
  const rows = Object.entries(argTypes).map(([name, row]) => {
    const format = formatOf(row);
    const placeholder = placeholderOf({ ...row, format });
    const field = { format, placeholder, type: { name: 'string' }, control: { type: 'text' } };
    return [name, format ? { ...row, ...field } : row];
  });
  return Object.fromEntries(rows);
}
// After the props have been read from the components' types.
fieldsAsText.secondPass = true;

/** A story's own values as text, and an empty field for each that it leaves out. */
export function textAtFirst(story: { initialArgs: Args; argTypes: StrictArgTypes }): Args {
  const fields = Object.entries(story.argTypes).filter(([, { format }]) => format);
  return Object.fromEntries(
    fields.map(([name, { format }]) => {
      const value = story.initialArgs[name];
      return [
        name,
        format === 'json' && value !== undefined ? JSON.stringify(value) : (value ?? ''),
      ];
    }),
  );
}

export interface Fields {
  readonly props: Args;
  /** The props whose JSON is wrong, or only half typed. */
  readonly unreadable: readonly string[];
}

/** The props that the controls stand for. */
export function readFields(args: Args, argTypes: StrictArgTypes): Fields {
  const props: Args = {};
  const unreadable: string[] = [];
  for (const [name, value] of Object.entries(args)) {
    const isEmpty = value === '' || (Array.isArray(value) && value.length === 0);
    if (isEmpty || value === undefined) continue;
    try {
      props[name] = argTypes[name]?.format === 'json' ? JSON.parse(value) : value;
    } catch {
      unreadable.push(name);
    }
  }
  return { props, unreadable };
}
