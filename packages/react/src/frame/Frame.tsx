import { useImperativeHandle, type ReactElement, type ReactNode, type Ref } from 'react';
import type { FrameFeature } from '../parts/feature';
import { Root } from '../parts/Root';
import { readConfig } from '../player/config';
import type { Player } from '../player/contract';
import type { GameTypes } from '../player/game-types';
import { controllerOf, playerOf } from './controller';
import { DefaultLayout } from './DefaultLayout';
import type { DefinitionOf } from './definition';
import { warnOfIgnoredProps, withoutSettings } from './ignored-props';
import type { GameHandle } from './types';
import { useMountedPlayer } from './useMountedPlayer';

interface FrameProps<T extends GameTypes> {
  /** Its `Board` fills the stage. */
  readonly definition: DefinitionOf<T>;
  /** Besides the definition's. Each component names its own, so that no bundle holds one that it can't use. */
  readonly features: readonly FrameFeature[];
  readonly options: unknown;
  /** The rest of the host's props. */
  readonly props: { readonly controller?: { readonly internal: unknown }; children?: ReactNode };
  readonly handle: Ref<GameHandle<T['options'], T['state'], T['action'], T['summary']>>;
}

/** Mounts a game: its player, or the `controller`'s, in a layout. */
export function Frame<T extends GameTypes>({
  definition,
  features: shared,
  options,
  props: { controller: borrowed, children, ...props },
  handle,
}: FrameProps<T>): ReactElement {
  const features = [...(definition.features ?? []), ...shared];
  const given = borrowed
    ? { definition, features, props: withoutSettings(props) }
    : { definition, features, props, options };
  const player = useMountedPlayer(given, given, borrowed ? playerOf(borrowed) : undefined);
  const controller = controllerOf(player as Player<T>);
  useImperativeHandle(handle, () => controller, [controller]);
  if (borrowed) warnOfIgnoredProps(borrowed, options, props);

  const { Board } = definition;
  return (
    <Root
      player={player}
      config={readConfig({ ...player.getInput(), ...given })}
      board={Board && <Board controller={controller} />}
      hasOwnLayout={!!children}
    >
      {children || <DefaultLayout />}
    </Root>
  );
}
