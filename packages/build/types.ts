// tsup can bundle types straight from the source, but then compiles it again for each package,
// which takes most of a minute. Here the source is compiled once, and tsup only bundles the result.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'tsup';
import ts from 'typescript';
import { ALL_PACKAGES, entriesOf, folderOf, ROOT, sourceOf, type PackageName } from './manifest.ts';
import { modulesOf } from './modules.ts';

const { config } = ts.readConfigFile(join(ROOT, 'tsconfig.json'), ts.sys.readFile);
const { options: SOURCE_OPTIONS } = ts.parseJsonConfigFileContent(config, ts.sys, ROOT);

/** Mirrors the repository in `outDir`, with a declaration file for each module. */
function emitDeclarations(outDir: string): void {
  const modules = ALL_PACKAGES.flatMap((name) => Object.values(modulesOf(name)));
  const { diagnostics } = ts
    .createProgram(modules, {
      ...SOURCE_OPTIONS,
      types: [],
      rootDir: ROOT,
      outDir,
      noEmit: false,
      declaration: true,
      emitDeclarationOnly: true,
      // `npm run typecheck` does the checking.
      noCheck: true,
    })
    .emit();
  if (diagnostics.length > 0) {
    throw new Error(ts.formatDiagnostics(diagnostics, ts.createCompilerHost({})));
  }
}

async function bundleDeclarations(name: PackageName, mirror: string): Promise<void> {
  const entries = entriesOf(name).map((entry) => [
    entry.stem,
    join(mirror, 'packages', ...sourceOf(name, entry)).replace(/\.ts$/, '.d.ts'),
  ]);
  const paths = Object.entries(SOURCE_OPTIONS.paths!).map(([specifier, sources]) => [
    specifier,
    sources.map((source) => join(mirror, source.replace(/\.tsx?$/, '.d.ts'))),
  ]);
  // The elements depend on no package, and core's private files ship no types. What is needed of
  // either is written in.
  const ours = name === 'elements' ? [] : [/^@gamelets\/(?!core\/internal\/)/];
  await build({
    config: false,
    silent: true,
    tsconfig: folderOf(name, 'tsconfig.json'),
    format: name === 'elements' ? 'esm' : ['esm', 'cjs'],
    outDir: folderOf(name, 'dist'),
    entry: Object.fromEntries(entries),
    external: [...ours, 'react', 'zustand'],
    dts: { only: true, compilerOptions: { paths: Object.fromEntries(paths) } },
  });
}

/** Writes the types of every entry of every package. */
export async function buildTypes(): Promise<void> {
  const mirror = mkdtempSync(join(tmpdir(), 'gamelets-types-'));
  try {
    emitDeclarations(mirror);
    await Promise.all(ALL_PACKAGES.map((name) => bundleDeclarations(name, mirror)));
  } finally {
    rmSync(mirror, { recursive: true });
  }
}
