// An ESLint rule. import-x's own passes over type imports, which tangle a design just as much.
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import ts from 'typescript';

const ENDINGS = ['.ts', '.tsx', '/index.ts'];
const importsByFile = new Map();

/** A file's relative imports of every kind: of values, of types and on demand. */
function readImports(file, text) {
  return ts.preProcessFile(text).importedFiles.flatMap(({ fileName, pos }) => {
    const stem = join(dirname(file), fileName.replace(/\?.*/, ''));
    const target = fileName.startsWith('.') && ENDINGS.map((end) => stem + end).find(existsSync);
    return target ? [{ target, pos }] : [];
  });
}

function importsOf(file) {
  if (!importsByFile.has(file))
    importsByFile.set(file, readImports(file, readFileSync(file, 'utf8')));
  return importsByFile.get(file);
}

/** The shortest chain of imports from `first` to `last`, if there is one. */
function findChain(first, last) {
  const chains = new Map([[first, [first]]]);
  for (const [file, chain] of chains) {
    if (file === last) return chain;
    for (const { target } of importsOf(file)) {
      if (!chains.has(target)) chains.set(target, [...chain, target]);
    }
  }
}

export const noCycle = {
  meta: { type: 'problem', schema: [] },
  create: ({ filename, sourceCode, report }) => ({
    Program() {
      for (const { target, pos } of readImports(filename, sourceCode.text)) {
        const chain = findChain(target, filename)?.map((file) => relative(dirname(filename), file));
        if (!chain) continue;
        report({
          loc: sourceCode.getLocFromIndex(pos),
          message: `Import cycle: ${chain.join(' → ')}`,
        });
      }
    },
  }),
};
