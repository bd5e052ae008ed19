import { readFileSync, readdirSync } from 'node:fs';

const folder = new URL('fixtures/replays/', import.meta.url);

/**
 * Replays recorded by scripted players, each with its `summary` and the documented fields of its
 * final `state`. Every later version must load them alike: add files, but never edit one.
 */
export const REFERENCES = readdirSync(folder).map((file) => ({
  name: file.replace(/\.json$/, ''),
  ...JSON.parse(readFileSync(new URL(file, folder), 'utf8')),
}));
