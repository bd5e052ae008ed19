import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Cost, Job } from './cost-once';

const SCRIPT = fileURLToPath(new URL('cost-once.ts', import.meta.url));
export const HEAP_MB = 256;

/** What reading `input` costs a fresh process whose heap is capped. */
export function costOf(job: Job, input: string): Cost {
  const folder = mkdtempSync(join(tmpdir(), 'gamelets-'));
  try {
    const [inputFile, jobFile] = [join(folder, 'input'), join(folder, 'job')];
    writeFileSync(inputFile, input);
    writeFileSync(jobFile, JSON.stringify(job));
    const args = [
      ...process.execArgv,
      `--max-old-space-size=${HEAP_MB}`,
      SCRIPT,
      jobFile,
      inputFile,
    ];
    const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' });
    if (status === 0) return JSON.parse(stdout) as Cost;
    if (!stderr.includes('out of memory')) throw new Error(stderr);
    return { verdict: 'out of memory', cpuMs: Infinity, peakMb: Infinity };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export function formatCost({ cpuMs, peakMb }: Cost): string {
  return `${Math.round(cpuMs)} ms, ${Math.round(peakMb)} MB`;
}
