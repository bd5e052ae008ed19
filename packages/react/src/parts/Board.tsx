import { forwardRef, type ReactNode } from 'react';
import { Announcer } from './Announcer';
import { useConfig, useRoot } from './context';
import { featuresOf } from './feature';
import { usePlayerState } from './hooks';
import { NoticeBar } from './NoticeBar';
import type { PartAttributes } from './props';
import { Stage } from './Stage';
import { tabStopOf } from './tab-stop';

/** What the host shows for good has no way back to offer, so its bar goes with the footer. */
function ShowBar(): ReactNode {
  const config = useConfig();
  const name = usePlayerState(({ show, props }) =>
    show?.endsAt !== 'newRun' && props.hideParts?.includes('footer') ? undefined : show?.name,
  );
  const Bar = featuresOf(config).find((feature) => feature.name === name)?.Bar;
  return Bar && <Bar />;
}

function OpenPanel(): ReactNode {
  const config = useConfig();
  const name = usePlayerState(({ panel }) => panel?.name);
  const Panel = name && featuresOf(config).find(({ panels }) => panels?.[name])?.panels?.[name];
  return Panel && <Panel />;
}

/** The game, with its cards, panels, notices, replay bar and announcer. A layout must have one. */
export const Board = /* @__PURE__ */ forwardRef<HTMLDivElement, PartAttributes>(
  function Board(attributes, ref) {
    const root = useRoot();
    return (
      <div
        {...(root.hasOwnLayout && tabStopOf(root))}
        {...attributes}
        ref={ref}
        data-part="play-area"
      >
        <Stage />
        <ShowBar />
        <NoticeBar />
        <OpenPanel />
        <Announcer />
      </div>
    );
  },
);
