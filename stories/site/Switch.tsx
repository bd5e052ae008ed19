import type { ReactElement } from 'react';

interface SwitchProps<Value extends string> {
  readonly name: string;
  readonly labels: Record<Value, string>;
  readonly value: Value;
  onChange(value: NoInfer<Value>): void;
}

/** A row of radio buttons. */
export function Switch<Value extends string>(props: SwitchProps<Value>): ReactElement {
  const { name, labels, value, onChange } = props;
  return (
    <div className="site-switch" role="radiogroup" aria-label={name}>
      {(Object.keys(labels) as Value[]).map((each) => (
        <label key={each}>
          <input
            type="radio"
            name={name}
            checked={each === value}
            onChange={() => onChange(each)}
          />
          {labels[each]}
        </label>
      ))}
    </div>
  );
}
