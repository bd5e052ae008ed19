import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const REACT_IMPORT = /^import (?:\{(.+)\}|.+) from 'react';\n|^import 'react';\n/gm;

/**
 * The elements' types are derived from the components' props. React's types occur only in props
 * that the elements leave out, so empty stand-ins spare a host from installing them.
 */
export function dropReactTypes(outDir: string): void {
  const files = readdirSync(outDir, { recursive: true, encoding: 'utf8' });
  for (const file of files.filter((name) => name.endsWith('.d.ts'))) {
    const path = join(outDir, file);
    const text = readFileSync(path, 'utf8').replace(REACT_IMPORT, (_, names: string = '') =>
      (names.match(/[\w$]+(?=,| $)/g) ?? [])
        .map((name) => `type ${name}<_ = unknown> = object;\n`)
        .join(''),
    );
    writeFileSync(path, text);
  }
}
