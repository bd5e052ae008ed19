import type { ReactElement } from 'react';
import { listScores, loadChallenge } from '../lib/database';
import { dayOf } from '../lib/rules';
import { Arena } from './Arena';

export const dynamic = 'force-dynamic';

const DATE = new Intl.DateTimeFormat('en-GB', { dateStyle: 'full', timeZone: 'UTC' });

export default async function Page(): Promise<ReactElement> {
  const day = dayOf(Date.now());
  return (
    <>
      <header>
        <h1>{DATE.format(new Date(day))}</h1>
        <p>Everyone plays the same game today. The server replays yours to find its score.</p>
      </header>
      <Arena challenge={await loadChallenge(day)} scores={await listScores(day)} />
    </>
  );
}
