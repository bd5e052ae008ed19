// Gamelets isn't on npm yet, so this packs it from the repository and installs the tarballs.
// An app of your own lists the packages in its package.json instead.
import { execSync } from 'node:child_process';
import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { env } from 'node:process';

const run = (command, cwd) => execSync(command, { cwd, stdio: 'inherit' });

if (!env.GAMELETS_TARBALLS) run('npm run pack', '../..');
const folder = env.GAMELETS_TARBALLS ?? '../../dist';
const tarballs = readdirSync(folder)
  .filter((file) => file.endsWith('.tgz'))
  .map((file) => `"${join(folder, file)}"`);

// npm would keep an older build of the same version.
rmSync('node_modules/@gamelets', { recursive: true, force: true });
run(`npm install --no-save --no-audit --no-fund ${tarballs.join(' ')}`);
