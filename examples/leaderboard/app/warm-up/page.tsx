import { SlidingPuzzle } from '@gamelets/react';
import { zhCN } from '@gamelets/react/zh-CN';
import Link from 'next/link';
import type { ReactElement } from 'react';

interface PageProps {
  readonly searchParams: Promise<{ lang?: string }>;
}

/** A game straight from a server component, with no client file of the app's own. */
export default async function Page({ searchParams }: PageProps): Promise<ReactElement> {
  const isChinese = (await searchParams).lang === zhCN.lang;
  return (
    <div className="warm-up">
      <header>
        <h1>Warm-up</h1>
        <p>
          Nothing here is scored. Press H for a hint, or play in{' '}
          <Link href={isChinese ? '/warm-up' : `/warm-up?lang=${zhCN.lang}`}>
            {isChinese ? 'English' : <span lang={zhCN.lang}>简体中文</span>}
          </Link>
          .
        </p>
      </header>
      <SlidingPuzzle size={3} messages={isChinese ? zhCN : undefined} />
    </div>
  );
}
