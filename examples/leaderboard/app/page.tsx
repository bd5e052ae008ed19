import type { ReactElement } from 'react';
import { listScores } from '../lib/database';
import { Arena } from './Arena';

export const dynamic = 'force-dynamic';

export default async function Page(): Promise<ReactElement> {
  return <Arena firstList={await listScores()} />;
}
