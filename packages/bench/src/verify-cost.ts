import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Cost } from './verify-once';

const SCRIPT = fileURLToPath(new URL('verify-once.ts', import.meta.url));

/** What one call of `verifyReplay` costs a fresh process, with the default limits. */
export function costOfVerifying(gameId: string, text: string): Cost {
  const folder = mkdtempSync(join(tmpdir(), 'gamelets-'));
  try {
    const file = join(folder, 'replay');
    writeFileSync(file, text);
    const args = [...process.execArgv, SCRIPT, gameId, file];
    return JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8' })) as Cost;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export function formatCost({ cpuMs, peakMb }: Cost): string {
  return `${Math.round(cpuMs)} ms, ${Math.round(peakMb)} MB`;
}
