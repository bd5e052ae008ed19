import type { ReactElement } from 'react';
import { Command } from '../parts/Command';
import { useConfig } from '../parts/context';
import { Panel } from '../parts/Panel';
import { useCommands } from '../parts/useCommand';

/** Every button that a folded frame has no room for. */
export function Menu({ onClose }: { onClose(): void }): ReactElement {
  const { props, t } = useConfig();
  const [tools, switches] = [useCommands('toolbar'), useCommands('header')];
  return (
    <Panel title={t('menu')} onClose={onClose}>
      <div data-part="menu">
        {[...tools, ...(props.hideParts?.includes('header') ? [] : switches)].map(({ name }) => (
          <Command key={name} name={name} onClick={onClose} />
        ))}
      </div>
    </Panel>
  );
}
