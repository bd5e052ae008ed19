import { execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { ROOT } from '../../build/manifest.ts';

export { tarballOf } from '../../build/manifest.ts';

const { devDependencies } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));

/** These tools at the versions that the repository uses, as arguments to an install. */
export function pinned(...names: string[]) {
  return names.map((name) => `"${name}@${devDependencies[name]}"`).join(' ');
}

/** Without what the scripts above us added, by which the checkout's packages could stand in. */
function strangersEnvironment() {
  const inherited =
    /^(NODE_PATH|FORCE_COLOR|npm_(package|lifecycle)_.*|.*verify_deps.*|npm_config_(ignore_scripts|local_prefix|recursive|user_agent))$/i;
  const folders = process.env.PATH.split(delimiter);
  return {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !inherited.test(name))),
    PATH: folders.filter((folder) => !folder.includes('node_modules')).join(delimiter),
    NEXT_TELEMETRY_DISABLED: '1',
    npm_config_audit: 'false',
    npm_config_prefer_offline: 'true',
  };
}

/** A new project in a temporary folder. */
export class Project {
  readonly folder = mkdtempSync(join(tmpdir(), 'gamelets-consumer-'));
  private readonly stops = new Set<() => Promise<void>>();

  constructor(manifest: object = {}) {
    this.write('package.json', JSON.stringify({ private: true, type: 'module', ...manifest }));
  }

  /** Copies in a folder of the repository, less what running it there has left. */
  copy(folder: string) {
    const filter = (path: string) => !/(node_modules|\.next|\.db)$/.test(path);
    cpSync(join(ROOT, folder), this.folder, { recursive: true, filter });
  }

  read(file: string) {
    return readFileSync(join(this.folder, file), 'utf8');
  }

  write(file: string, text: string) {
    writeFileSync(join(this.folder, file), text);
  }

  /** Returns what the command printed, and throws with that if it fails. */
  run(command: string) {
    const options = { cwd: this.folder, env: strangersEnvironment(), timeout: 600_000 };
    try {
      return execSync(`(${command}) 2>&1`, { ...options, encoding: 'utf8' });
    } catch (cause) {
      throw new Error(`\`${command}\` failed:\n${cause.stdout}`, { cause });
    }
  }

  /** Resolves once the command prints an address on this machine. */
  async serve(command: string, variables: object = {}) {
    const env = { ...strangersEnvironment(), ...variables };
    const server = spawn(command, { cwd: this.folder, env, shell: true, detached: true });
    const closed = once(server, 'close');
    const stop = async (signal = 'SIGTERM') => {
      // The whole group, since npm and a shell stand between us and the server.
      if (this.stops.delete(stop)) process.kill(-server.pid, signal);
      await closed;
    };
    this.stops.add(stop);

    let output = '';
    const url = await new Promise<string>((resolve, reject) => {
      for (const stream of [server.stdout, server.stderr]) {
        stream.on('data', (text) => {
          output += stripVTControlCharacters(String(text));
          const address = /(http:\/\/(?:127\.0\.0\.1|localhost):\d+)\D/.exec(output);
          if (address) resolve(address[1]);
        });
      }
      closed.then(() => {
        this.stops.delete(stop);
        reject(new Error(`\`${command}\` ended:\n${output}`));
      });
    });
    return { url, stop };
  }

  async remove() {
    await Promise.all([...this.stops].map((stop) => stop()));
    rmSync(this.folder, { recursive: true, force: true });
  }
}
