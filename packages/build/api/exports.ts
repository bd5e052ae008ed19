import ts from 'typescript';
import { compareNames, type Change } from './changes.ts';
import { TypeComparer, within, type Difference } from './type-differences.ts';

/** The path of each entry's declarations, by what a host imports. */
export type EntryFiles = Readonly<Record<string, string>>;

/** Types can be compared only within one program. */
export function programOf(...builds: EntryFiles[]): ts.Program {
  const paths = builds.flatMap((entries) => Object.values(entries));
  return ts.createProgram(paths, { module: ts.ModuleKind.NodeNext, strict: true, types: [] });
}

/** A module's exports by name, with re-exports followed. */
export function exportsOf(program: ts.Program, path: string): Map<string, ts.Symbol> {
  const checker = program.getTypeChecker();
  const file = program.getSourceFile(path);
  if (!file) throw new Error(`${path} is missing. Run \`npm run build\` first.`);
  return new Map(
    checker
      .getExportsOfModule(checker.getSymbolAtLocation(file)!)
      .map((symbol) => [
        symbol.name,
        symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol,
      ]),
  );
}

function compareExport(
  checker: ts.TypeChecker,
  comparer: TypeComparer,
  [was, now]: ts.Symbol[],
): Difference[] {
  const parametersOf = ({ declarations }: ts.Symbol): ts.Type[] =>
    ts
      .getEffectiveTypeParameterDeclarations(declarations![0] as ts.DeclarationWithTypeParameters)
      .map((parameter) => checker.getTypeAtLocation(parameter));
  const compareAsTypes = (): Difference[] => [
    ...comparer.typeParameters(parametersOf(was), parametersOf(now)),
    ...comparer.types(checker.getDeclaredTypeOfSymbol(was), checker.getDeclaredTypeOfSymbol(now)),
  ];
  // Hosts only read an exported object, so its own new members needn't be optional.
  const compareAsValues = (): Difference[] =>
    comparer.types(checker.getTypeOfSymbol(was), checker.getTypeOfSymbol(now)).map((found) => {
      const isOwn = now.flags & ts.SymbolFlags.Variable && isOwnMember(found, now);
      return isOwn ? { ...found, kind: 'growth', text: 'was added' } : found;
    });
  const isOwnMember = ({ kind, path }: Difference, value: ts.Symbol): boolean =>
    kind === 'new-required-member' && !!checker.getTypeOfSymbol(value).getProperty(path.slice(1));

  const meanings = [
    ['type', ts.SymbolFlags.Type, compareAsTypes],
    ['value', ts.SymbolFlags.Value, compareAsValues],
  ] as const;
  return meanings.flatMap(([meaning, flag, compare]): Difference[] => {
    if (!(was.flags & flag)) return [];
    return now.flags & flag
      ? compare()
      : [{ kind: 'break', path: '', text: `is no longer a ${meaning}` }];
  });
}

/** One changed member is reached from many exports. It is named once, by the shortest way. */
function withoutRepeats(differences: Difference[]): Difference[] {
  const depthOf = ({ path }: Difference): number => path.split(/[.([<]/).length;
  const kept: Difference[] = [];
  for (const found of differences.toSorted((a, b) => depthOf(a) - depthOf(b))) {
    const isRepeat = kept.some(
      ({ kind, text, origin, path }) =>
        kind === found.kind &&
        text === found.text &&
        (origin ? origin === found.origin : path === found.path),
    );
    if (!isRepeat) kept.push(found);
  }
  return kept;
}

/** What became of each released entry, export and type. `program` holds both builds. */
export function compareExports(
  program: ts.Program,
  released: EntryFiles,
  present: EntryFiles,
): Change[] {
  const checker = program.getTypeChecker();
  const comparer = new TypeComparer(checker);
  const changes = compareNames('Entry', Object.keys(released), Object.keys(present));
  const differences: Difference[] = [];
  for (const entry of Object.keys(released).filter((each) => each in present)) {
    const [was, now] = [released, present].map((files) => exportsOf(program, files[entry]));
    changes.push(...compareNames(`${entry}: export`, [...was.keys()], [...now.keys()]));
    for (const [name, symbol] of was) {
      if (!now.has(name)) continue;
      differences.push(...within(name, compareExport(checker, comparer, [symbol, now.get(name)!])));
    }
  }
  return [
    ...changes,
    ...withoutRepeats(differences).map(({ kind, path, text }) => ({
      isBreak: kind !== 'growth',
      text: `${path} ${text}`,
    })),
  ];
}
