import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Finding } from './report';

/** A published benchmark set, or undefined without GAMELETS_CORPUS. */
export function readCorpus(path: string): Buffer | undefined {
  const { GAMELETS_CORPUS, INIT_CWD = '.' } = process.env;
  return GAMELETS_CORPUS ? readFileSync(resolve(INIT_CWD, GAMELETS_CORPUS, path)) : undefined;
}

export function skipped(measure: string): Finding {
  return { measure, result: 'skipped: GAMELETS_CORPUS is not set' };
}
