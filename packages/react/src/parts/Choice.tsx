import type { ReactElement } from 'react';

interface ChoiceProps<Value> {
  readonly label: string;
  readonly value: Value;
  readonly choices: readonly (readonly [value: Value, label: string])[];
  onChange(value: Value): void;
}

/** One labelled setting. Values are compared as JSON. */
export function Choice<Value>({
  label,
  value,
  choices,
  onChange,
}: ChoiceProps<Value>): ReactElement {
  return (
    <label data-part="choice">
      <span>{label}</span>
      <select
        // Names no form, which keeps it out of a host's.
        form=""
        value={JSON.stringify(value ?? null)}
        onChange={({ target }) => onChange(choices[target.selectedIndex][0])}
      >
        {choices.map(([choice, name]) => (
          <option key={name} value={JSON.stringify(choice ?? null)}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}
