import { forwardRef, type ComponentType } from 'react';
import type { PlayerState } from '../player/state';
import { Announcer } from './Announcer';
import { useRoot, type WithParts } from './context';
import { frameFeaturesOf } from './feature';
import { usePlayerState } from './hooks';
import { NoticeBar } from './NoticeBar';
import type { PartAttributes } from './props';
import { Stage } from './Stage';
import { tabStopOf } from './tab-stop';

/** What the host shows for good has no way back to offer, so its bar goes with the footer. */
function barOf(state: PlayerState<WithParts>): ComponentType | undefined {
  const { show, props } = state;
  if (show?.endsAt !== 'newRun' && props.hideParts?.includes('footer')) return undefined;
  return frameFeaturesOf(state).find(({ name }) => name === show?.name)?.Bar;
}

function panelOf(state: PlayerState): ComponentType | undefined {
  const { panel } = state;
  return (
    panel &&
    frameFeaturesOf(state)
      .map(({ panels }) => panels?.[panel.name])
      .find(Boolean)
  );
}

/** The game, with its cards, panels, notices, replay bar and announcer. A layout must have one. */
export const Board = /* @__PURE__ */ forwardRef<HTMLDivElement, PartAttributes>(
  function Board(attributes, ref) {
    const root = useRoot();
    const [Bar, Panel] = usePlayerState((state) => [barOf(state), panelOf(state)]);
    return (
      <div
        {...(root.hasOwnLayout && tabStopOf(root))}
        {...attributes}
        ref={ref}
        data-part="play-area"
      >
        <Stage />
        {Bar && <Bar />}
        <NoticeBar />
        {Panel && <Panel />}
        <Announcer />
      </div>
    );
  },
);
