import { Sokoban } from '@gamelets/react';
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

export function OwnLevels(): ReactElement {
  // Text here; `collection` also takes a fetched file's bytes, or a File from an input.
  const [collection, setCollection] = useState(LEVELS);

  function playDraft(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    setCollection(String(new FormData(event.currentTarget).get('levels')));
  }

  return (
    <div className="workshop">
      <style>{STYLES}</style>
      <form onSubmit={playDraft}>
        <label htmlFor="workshop-levels"># wall, $ box, . goal, @ player</label>
        <textarea id="workshop-levels" name="levels" rows={18} defaultValue={LEVELS} wrap="off" />
        <button>Play these levels</button>
      </form>
      <Sokoban collection={collection} allowFiles />
    </div>
  );
}

const STYLES = `
  .workshop {
    display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 320px), 1fr)); gap: 24px;
  }
  .workshop > form { display: grid; grid-template-rows: auto 1fr auto; gap: 10px; }
  .workshop > form textarea {
    padding: 16px; border-radius: 16px; font: 16px/1.25 ui-monospace, monospace;
    letter-spacing: 0.2em; resize: none;
  }
  .workshop > form button {
    padding: 12px; border: 0; border-radius: 10px; background: #4a43dc; color: #fff;
    font: inherit; font-weight: 700; cursor: pointer;
  }`;
