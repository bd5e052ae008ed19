// The manual's examples are the contract with hosts. This compiles each ts and tsx block, as a
// module of its own, against the packed packages, and checks the manual's links.
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import ts from 'typescript';
import { addFacadeTo } from './facade.ts';
import { ROOT } from './manifest.ts';
import { EXAMPLES, PAGES } from './manual.ts';
import { withPackedPackages } from './unpack.ts';

const HOST_OPTIONS: ts.CompilerOptions = {
  target: ts.ScriptTarget.ES2022,
  module: ts.ModuleKind.ESNext,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  moduleDetection: ts.ModuleDetectionKind.Force,
  jsx: ts.JsxEmit.ReactJSX,
  types: ['node'],
  strict: true,
};

/** As GitHub names a page's headings. */
function anchorsOf(text: string): string[] {
  return [...text.matchAll(/^#+ (.+)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );
}

function findBrokenLinks(): string[] {
  return [...PAGES].flatMap(([page, text]) =>
    [...text.matchAll(/\]\((?![a-z]+:)([^)#]*)(?:#([^)]+))?\)/g)]
      .filter(([, file, anchor]) => {
        const target = file ? join(dirname(page), file) : page;
        return anchor
          ? !anchorsOf(PAGES.get(target) ?? '').includes(anchor)
          : !existsSync(join(ROOT, target));
      })
      .map(([link]) => `${page}: no ${link.slice(2, -1)}\n`),
  );
}

function compileExamples(project: string): string[] {
  addFacadeTo(project);
  const examples = new Map([...EXAMPLES].map(([name, code]) => [join(project, name), code]));
  const host = ts.createCompilerHost(HOST_OPTIONS);
  host.getCurrentDirectory = () => project;
  host.readFile = (path) => examples.get(path) ?? ts.sys.readFile(path);
  const program = ts.createProgram([...examples.keys()], HOST_OPTIONS, host);
  return [...examples.keys()]
    .map((path) => program.getSourceFile(path))
    .flatMap((file) => [
      ...program.getSyntacticDiagnostics(file),
      ...program.getSemanticDiagnostics(file),
    ])
    .map((diagnostic) => ts.formatDiagnostic(diagnostic, host));
}

const faults = [...findBrokenLinks(), ...(await withPackedPackages(compileExamples))];
console.log(
  `${faults.join('')}${EXAMPLES.size} examples in ${PAGES.size} pages, ${faults.length} faults`,
);
if (faults.length > 0 || EXAMPLES.size === 0) process.exitCode = 1;
