// When esbuild splits a host's bundle, a file that any on-demand chunk uses also loads with every
// index that imports it, wanted there or not. Behind a file of plain aliases, which nothing else
// uses, it is dropped with the alias.
import { readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { entriesOf } from './manifest.ts';

const IMPORT = /import \{([^}]+)\} from "(\.[^"]+)\.js"/g;

/** Makes core's built ESM indexes take each file through one of aliases. */
export function separateReExports(outDir: string): void {
  for (const { stem } of entriesOf('core').filter(({ stem }) => basename(stem) === 'index')) {
    const index = join(outDir, `${stem}.js`);
    const code = readFileSync(index, 'utf8').replace(IMPORT, (_, list: string, file: string) => {
      const names = list.split(',').map((name) => name.trim().split(' ')[0]);
      const aliases = `${file}.for-${stem.replaceAll('/', '-')}.js`;
      const lines = [
        `import { ${names.map((name) => `${name} as _${name}`).join(', ')} } from "./${basename(file)}.js";`,
        ...names.map((name) => `export var ${name} = _${name};`),
      ];
      writeFileSync(join(index, '..', aliases), `${lines.join('\n')}\n`);
      return `import {${list}} from "${aliases}"`;
    });
    writeFileSync(index, code);
  }
}
