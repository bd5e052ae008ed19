import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../manifest.ts';
import type { EntryFiles } from './exports.ts';
import type { Names } from './names.ts';

/** From the repository's root. It has a folder for each version. */
export const RELEASES = 'packages/build/api/releases';
export const CONSUMERS = 'packages/e2e/consumers';

/** What a version made public, as `npm run api:freeze` wrote it. */
export interface Release extends Names {
  readonly version: string;
  readonly entries: EntryFiles;
}

export function readReleases(): Release[] {
  return readdirSync(join(ROOT, RELEASES)).map((version) => {
    const folder = join(ROOT, RELEASES, version);
    const release: Release = JSON.parse(readFileSync(join(folder, 'surface.json'), 'utf8'));
    const entries = Object.entries(release.entries).map(([name, file]) => [
      name,
      join(folder, file),
    ]);
    return { ...release, entries: Object.fromEntries(entries) };
  });
}

/** Every file under a folder, by its path from that folder. */
export function filesIn(folder: string): string[] {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name).slice(folder.length + 1))
    .sort();
}

function checksumOf(path: string): string {
  return createHash('sha256').update(readFileSync(path)).digest('hex');
}

/** In the format of `sha256sum`, for files given by their paths from `root`. */
export function listChecksums(root: string, files: readonly string[]): string {
  return files.map((file) => `${checksumOf(join(root, file))}  ${file}\n`).join('');
}

/** Says which of the listed files are no longer as they were. */
export function findEdits(root: string, checksums: string): string[] {
  return checksums
    .trim()
    .split('\n')
    .flatMap((line) => {
      const [checksum, file] = line.split('  ');
      if (!existsSync(join(root, file))) return `${file} was removed`;
      return checksumOf(join(root, file)) === checksum ? [] : `${file} was edited`;
    });
}

export function findEditsTo({ version }: Release): string[] {
  return findEdits(ROOT, readFileSync(join(ROOT, RELEASES, version, 'checksums.txt'), 'utf8'));
}
