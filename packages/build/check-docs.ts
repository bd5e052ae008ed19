// Type-checks each ts and tsx block of the manual as a module of its own, and checks its links.
// This is the quick check, against the source. The site's tests use the packed packages.
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import ts from 'typescript';
import { ROOT } from './manifest.ts';
import { EXAMPLES, PAGES } from './manual.ts';

const examples = new Map([...EXAMPLES].map(([name, code]) => [join(ROOT, name), code]));
const faults: string[] = [];
for (const [page, text] of PAGES) {
  for (const [, target] of text.matchAll(/\]\((?![a-z]+:|#)([^)#]+)/g)) {
    if (!existsSync(join(ROOT, dirname(page), target))) faults.push(`${page}: no ${target}\n`);
  }
}

const { config } = ts.readConfigFile(join(ROOT, 'tsconfig.json'), ts.sys.readFile);
const { options, fileNames } = ts.parseJsonConfigFileContent(config, ts.sys, ROOT);
// The names that a git install goes by: `gamelets`, `gamelets/core` and so on.
const gitInstallPaths = Object.fromEntries(
  Object.entries(options.paths ?? {}).map(([name, files]) => [
    name.replace(/^@gamelets(\/react)?/, 'gamelets'),
    files,
  ]),
);
const host = ts.createCompilerHost(options);
host.readFile = (path) => examples.get(path) ?? ts.sys.readFile(path);
const program = ts.createProgram(
  [...examples.keys(), ...fileNames.filter((name) => name.endsWith('.d.ts'))],
  {
    ...options,
    moduleDetection: ts.ModuleDetectionKind.Force,
    paths: { ...options.paths, ...gitInstallPaths },
  },
  host,
);
for (const path of examples.keys()) {
  const file = program.getSourceFile(path);
  const found = [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)];
  faults.push(...found.map((diagnostic) => ts.formatDiagnostic(diagnostic, host)));
}

console.log(
  `${faults.join('')}${examples.size} examples in ${PAGES.size} pages, ${faults.length} faults`,
);
if (faults.length > 0 || examples.size === 0) process.exitCode = 1;
