// Packs what is built. It takes pnpm, since npm would leave `workspace:` in the manifest.
import { execSync } from 'node:child_process';
import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { folderOf, ALL_PACKAGES, ROOT } from './manifest.ts';

const destination = join(ROOT, 'dist');
rmSync(destination, { recursive: true, force: true });
for (const name of ALL_PACKAGES) {
  execSync('pnpm pack --pack-destination ../../dist', { cwd: folderOf(name) });
}
for (const tarball of readdirSync(destination)) console.log(`Packed dist/${tarball}`);
