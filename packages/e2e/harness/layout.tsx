// A host's own layout, with buttons and a score of its own round the parts.
import { useGameState } from '@gamelets/react';
import {
  Board,
  Command,
  Pad,
  Stats,
  Toolbar,
  useCommand,
  useGameController,
} from '@gamelets/react/parts';

function OwnButton({ name }) {
  const { label, isEnabled, run } = useCommand(name);
  return (
    <button id={`own-${name}`} disabled={!isEnabled} onClick={run}>
      {label}
    </button>
  );
}

function Score() {
  const [score, showing] = useGameState(useGameController(), ({ summary, showing }) => [
    summary.score,
    showing,
  ]);
  return <b id="own-score">{`${showing} ${score}`}</b>;
}

export const layout = (
  <>
    <aside>
      <h1>Our arcade</h1>
      <Score />
      <OwnButton name="pause" />
      <OwnButton name="undo" />
      <OwnButton name="watch" />
      <Command name="sound" id="our-sound" />
      <input aria-label="Your name" />
    </aside>
    <Stats />
    <Board className="own-board" style={{ maxWidth: 420 }} />
    <Toolbar />
    <Pad />
  </>
);
