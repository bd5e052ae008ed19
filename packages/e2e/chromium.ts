import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The first of `names` on PATH. */
export function findProgram(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** For Playwright: the browser in CHROMIUM_PATH or on PATH, or else Playwright's own.
 * The headless shell comes first, since it draws no window of its own and starts pages much sooner. */
export const CHROMIUM_LAUNCH = {
  executablePath:
    process.env.CHROMIUM_PATH ??
    findProgram('chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'),
  args: [
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
    '--disable-quic',
  ],
};
