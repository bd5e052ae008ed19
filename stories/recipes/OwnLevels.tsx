import { Sokoban, type SokobanProps } from '@gamelets/react';
import '@gamelets/react/styles.css';
import { useState, type FormEvent, type ReactElement } from 'react';

const LEVELS = `Collection: Back rooms
Author: Gamelets

The corner

######
#@   #
# $  #
#   .#
######

The cross

#######
#  .  #
# $@$ #
#  .  #
#######`;

export function OwnLevels({ messages }: Pick<SokobanProps, 'messages'>): ReactElement {
  // Text here; `collection` also takes a fetched file's bytes, or a File from an input.
  const [collection, setCollection] = useState(LEVELS);
  const [round, setRound] = useState(0);

  function playDraft(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    setCollection(String(new FormData(event.currentTarget).get('levels')));
    setRound(round + 1);
  }

  return (
    <div className="workshop">
      <style>{STYLES}</style>
      <form onSubmit={playDraft}>
        <label htmlFor="workshop-levels"># wall, $ box, . goal, @ player</label>
        <textarea id="workshop-levels" name="levels" rows={18} defaultValue={LEVELS} wrap="off" />
        <button>Play these levels</button>
      </form>
      {/* Equal props never reset a game, so a new key is what starts the same levels again. */}
      <Sokoban
        key={round}
        collection={collection}
        messages={messages}
        autoFocus={round > 0}
        allowFiles
      />
    </div>
  );
}

const STYLES = `
  .workshop {
    color-scheme: light dark;
    display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 320px), 1fr)); gap: 24px;
    padding: clamp(12px, 4vw, 28px); border-radius: 20px;
    background: light-dark(#f3f4fb, #1d2038); color: light-dark(#1b1f36, #f0f2fc);
  }
  .workshop > form { display: grid; grid-template: auto 1fr auto / minmax(0, 1fr); gap: 10px; }
  .workshop > form textarea {
    padding: 16px; border-radius: 16px; font: 16px/1.25 ui-monospace, monospace;
    letter-spacing: 0.2em; resize: none;
  }
  .workshop > form button {
    padding: 12px; border: 0; border-radius: 10px; background: #4a43dc; color: #fff;
    font: inherit; font-weight: 700; cursor: pointer;
  }`;
