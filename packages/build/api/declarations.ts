import ts from 'typescript';
import { entriesOf, folderOf, type PackageName } from '../manifest.ts';

/** What a package's built types say. */
export interface Surface {
  readonly entries: readonly { specifier: string; names: readonly string[] }[];
  /** Of every export and all that it refers to, without comments, in order of name. */
  readonly declarations: readonly string[];
  /** The exports that have no JSDoc. */
  readonly undocumented: readonly string[];
}

function nameOf(statement: ts.Statement): string | undefined {
  const named = ts.isVariableStatement(statement)
    ? statement.declarationList.declarations[0]
    : (statement as ts.DeclarationStatement);
  return ts.getNameOfDeclaration(named)?.getText();
}

export function readSurface(name: PackageName): Surface {
  const entries = entriesOf(name);
  const paths = entries.map(({ stem }) => folderOf(name, `dist/${stem}.d.ts`));
  const program = ts.createProgram(paths, {
    module: ts.ModuleKind.NodeNext,
    types: [],
  });
  const checker = program.getTypeChecker();
  const exported = paths.map((path) =>
    checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(path)!)!),
  );

  const printer = ts.createPrinter({ removeComments: true });
  const declarations = program
    .getSourceFiles()
    .filter(({ fileName }) => fileName.includes(`/packages/${name}/dist/`))
    .flatMap((file) =>
      file.statements.flatMap((statement) => {
        const key = nameOf(statement);
        return key
          ? { key, text: printer.printNode(ts.EmitHint.Unspecified, statement, file) }
          : [];
      }),
    )
    .sort((a, b) => a.key.localeCompare(b.key, 'en') || a.text.localeCompare(b.text, 'en'));

  const isDocumented = (symbol: ts.Symbol): boolean => {
    const target = symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
    return target.getDocumentationComment(checker).length > 0;
  };
  const namesOf = (symbols: ts.Symbol[]): string[] =>
    [...new Set(symbols.map((symbol) => symbol.name))].sort();
  return {
    entries: entries.map(({ specifier }, index) => ({
      specifier,
      names: namesOf(exported[index]),
    })),
    declarations: declarations.map(({ text }) => text),
    undocumented: namesOf(exported.flat().filter((symbol) => !isDocumented(symbol))),
  };
}
