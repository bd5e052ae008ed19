import type { ReactElement } from 'react';
import { INSTALL } from './snippets';

/** The steps that give a project the packages, as the start of a sentence. */
export function Install(): ReactElement {
  return (
    <>
      Run <code>npm run pack</code> in a clone of Gamelets and <code>{INSTALL}</code> in your
      project
    </>
  );
}
