import type { ReactElement } from 'react';
import { newRound } from '../lib/tickets';
import { Arena } from './Arena';

export const dynamic = 'force-dynamic';

export default async function Page(): Promise<ReactElement> {
  return <Arena firstRound={await newRound()} />;
}
