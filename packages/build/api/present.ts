import { entriesOf, folderOf, PACKAGES } from '../manifest.ts';
import type { EntryFiles } from './exports.ts';

/** The public entries of the built packages. */
export function presentEntries(): EntryFiles {
  return Object.fromEntries(
    PACKAGES.flatMap((name) =>
      entriesOf(name).map(({ specifier, stem }) => [
        specifier,
        folderOf(name, `dist/${stem}.d.ts`),
      ]),
    ),
  );
}
