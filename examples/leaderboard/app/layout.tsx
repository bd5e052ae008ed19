import '@gamelets/react/styles.css';
import type { Metadata } from 'next';
import Link from 'next/link';
import type { ReactElement, ReactNode } from 'react';
import './styles.css';

export const metadata: Metadata = {
  title: 'Daily Snake',
  description: 'A timed Snake with a new list each day, and scores that the server recomputes.',
};

export default function Layout({ children }: { children: ReactNode }): ReactElement {
  return (
    <html lang="en">
      <body>
        <nav>
          <Link href="/">Daily Snake</Link>
          <Link href="/warm-up">Warm-up</Link>
        </nav>
        <main>{children}</main>
      </body>
    </html>
  );
}
