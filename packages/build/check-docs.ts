// Type-checks each ts and tsx block of the manual as a module of its own, and checks its links.
import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import ts from 'typescript';
import { ROOT } from './manifest.ts';

const pages = [
  'README.md',
  'packages/core/README.md',
  'packages/react/README.md',
  ...readdirSync(join(ROOT, 'docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

const examples = new Map<string, string>();
const faults: string[] = [];
for (const page of pages) {
  const text = readFileSync(join(ROOT, page), 'utf8');
  for (const { 1: language, 2: code, index } of text.matchAll(/^```(tsx?)\n(.*?)^```/gms)) {
    // Blank lines in front keep the page's own line numbers.
    const line = text.slice(0, index).split('\n').length;
    examples.set(join(ROOT, `${page}.${line}.${language}`), '\n'.repeat(line) + code);
  }
  for (const [, target] of text.matchAll(/\]\((?![a-z]+:|#)([^)#]+)/g)) {
    if (!existsSync(join(ROOT, dirname(page), target))) faults.push(`${page}: no ${target}\n`);
  }
}

const { config } = ts.readConfigFile(join(ROOT, 'tsconfig.json'), ts.sys.readFile);
const { options, fileNames } = ts.parseJsonConfigFileContent(config, ts.sys, ROOT);
const host = ts.createCompilerHost(options);
host.readFile = (path) => examples.get(path) ?? ts.sys.readFile(path);
const program = ts.createProgram(
  [...examples.keys(), ...fileNames.filter((name) => name.endsWith('.d.ts'))],
  {
    ...options,
    moduleDetection: ts.ModuleDetectionKind.Force,
    // The name that a git install goes by.
    paths: {
      ...options.paths,
      gamelets: options.paths?.['@gamelets/react'] ?? [],
      'gamelets/styles.css': options.paths?.['@gamelets/react/styles.css'] ?? [],
    },
  },
  host,
);
for (const path of examples.keys()) {
  const file = program.getSourceFile(path);
  const found = [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)];
  faults.push(...found.map((diagnostic) => ts.formatDiagnostic(diagnostic, host)));
}

console.log(
  `${faults.join('')}${examples.size} examples in ${pages.length} pages, ${faults.length} faults`,
);
if (faults.length > 0 || examples.size === 0) process.exitCode = 1;
