'use client';

import { useState, type ReactElement } from 'react';
import useSWR from 'swr';
import { fetchList } from '../lib/requests';
import { OPTIONS, type DayList, type Score } from '../lib/rules';
import { Game } from './Game';
import { ScoreList } from './ScoreList';
import { Watching } from './Watching';

const DATE = new Intl.DateTimeFormat('en-US', { dateStyle: 'long', timeZone: 'UTC' });
const REFRESH_MS = 10_000;

/** The game beside today's list. */
export function Arena({ firstList }: { firstList: DayList }): ReactElement {
  const [watched, setWatched] = useState<Score>();
  const [own, setOwn] = useState<Score>();
  // A new best or a new rank is a new key, which is fetched at once.
  const { data: list = firstList } = useSWR(
    ['scores', own?.id, own?.rank],
    () => fetchList(own?.name ?? ''),
    { refreshInterval: REFRESH_MS, keepPreviousData: true },
  );

  return (
    <>
      <header>
        <h1>{DATE.format(new Date(list.day))}</h1>
        <p>
          Eat all you can in {OPTIONS.timeLimitMs / 1000} seconds. The server replays your game to
          find its score.
        </p>
      </header>
      <div className="arena">
        {watched && (
          <Watching key={watched.id} entry={watched} onStop={() => setWatched(undefined)} />
        )}
        {/* Hidden and not unmounted, so that a paused game or a form is still there afterwards. */}
        <Game isHidden={!!watched} onPosted={setOwn} />
        <ScoreList scores={list.scores} ownName={own?.name} onWatch={setWatched} />
      </div>
    </>
  );
}
