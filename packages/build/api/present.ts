import { ALL_PACKAGES, entriesOf, folderOf } from '../manifest.ts';
import type { EntryFiles } from './exports.ts';

/** The public entries of the built packages. */
export function presentEntries(): EntryFiles {
  return Object.fromEntries(
    ALL_PACKAGES.flatMap((name) =>
      entriesOf(name).map(({ specifier, stem }) => [
        specifier,
        folderOf(name, `dist/${stem}.d.ts`),
      ]),
    ),
  );
}
