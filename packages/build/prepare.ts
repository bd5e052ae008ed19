// To install this repository from a git URL, npm installs its tools in a clone and then packs the
// clone, and runs `prepare` both times. Only the second needs a build. An install in a checkout,
// with npm or pnpm, needs none either.
import { relative } from 'node:path';
import { writeFacade } from './facade.ts';
import { ROOT } from './manifest.ts';

const { INIT_CWD = '', npm_command, npm_config_user_agent } = process.env;
const isInstallingTools =
  npm_config_user_agent?.startsWith('pnpm/') ||
  (npm_command === 'install' && relative(ROOT, INIT_CWD) === '');

if (!isInstallingTools) {
  await import('./build.ts');
  writeFacade(ROOT);
}
