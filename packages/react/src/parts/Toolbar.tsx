import { forwardRef, Fragment, type HTMLAttributes, type ReactElement } from 'react';
import { isDirection } from '../input/controls';
import { Command } from './Command';
import { useConfig } from './context';
import { Key } from './Key';
import { useCommands } from './useCommand';

function Keys(): ReactElement {
  const { definition, keys, t } = useConfig();
  const names = Object.keys(definition.controls);
  const directions = names.filter(isDirection);
  return (
    <span data-part="keys" aria-hidden>
      {directions.map((name) => (
        <Key key={name} of={name} />
      ))}
      {directions.length > 0 && <span>{t('move')}</span>}
      {names
        .filter((name) => !isDirection(name) && keys[name]?.length)
        .map((name) => (
          <Fragment key={name}>
            <Key of={name} />
            <span>{t(definition.controls[name].label ?? name)}</span>
          </Fragment>
        ))}
    </span>
  );
}

/** The game's keys and its tools. Children come after them. */
export const Toolbar = /* @__PURE__ */ forwardRef<HTMLDivElement, HTMLAttributes<HTMLDivElement>>(
  function Toolbar({ children, ...attributes }, ref) {
    const { hideParts } = useConfig().props;
    return (
      <div {...attributes} ref={ref} data-part="tools">
        {!hideParts?.includes('keys') && <Keys />}
        {useCommands('toolbar').map(({ name }) => (
          <Command key={name} name={name} look="tool" />
        ))}
        {children}
      </div>
    );
  },
);
