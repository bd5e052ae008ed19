// A host's project without an install, for the checks that need only the packages' own files.
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ALL_PACKAGES, ROOT, tarballOf } from './manifest.ts';

/** Calls `work` with a temporary project that has the packed packages, and then removes it. */
export async function withPackedPackages<Result>(
  work: (project: string) => Result | Promise<Result>,
): Promise<Result> {
  const parent = realpathSync(mkdtempSync(join(tmpdir(), 'gamelets-host-')));
  const project = join(parent, 'project');
  try {
    // Every other package is found one folder up, in the checkout's own.
    symlinkSync(join(ROOT, 'node_modules'), join(parent, 'node_modules'), 'junction');
    for (const name of ALL_PACKAGES) {
      const folder = join(project, 'node_modules/@gamelets', name);
      mkdirSync(folder, { recursive: true });
      execFileSync('tar', ['-xzf', tarballOf(name), '-C', folder, '--strip-components=1']);
    }
    return await work(project);
  } finally {
    rmSync(parent, { recursive: true });
  }
}
