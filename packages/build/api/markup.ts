import ts from 'typescript';
import { folderOf } from '../manifest.ts';

function literalsOf(type: ts.Type): string[] {
  if (type.isUnion()) return type.types.flatMap(literalsOf);
  return type.isStringLiteral() ? [type.value] : [];
}

/** Each `data-*` attribute in the React package's JSX, with the values that its type names. */
export function readDataAttributes(): Map<string, Set<string>> {
  const { fileNames, options } = ts.getParsedCommandLineOfConfigFile(
    folderOf('react', 'tsconfig.json'),
    {},
    { ...ts.sys, onUnRecoverableConfigFileDiagnostic() {} },
  )!;
  const program = ts.createProgram(fileNames, options);
  const checker = program.getTypeChecker();
  const attributes = new Map<string, Set<string>>();

  function valuesOf({ initializer }: ts.JsxAttribute): string[] {
    if (!initializer) return [];
    if (ts.isStringLiteral(initializer)) return [initializer.text];
    return literalsOf(checker.getTypeAtLocation((initializer as ts.JsxExpression).expression!));
  }

  function visit(node: ts.Node): void {
    if (ts.isJsxAttribute(node) && node.name.getText().startsWith('data-')) {
      const name = node.name.getText();
      const values = valuesOf(node);
      if (name === 'data-part' && values.length === 0) {
        const place = `${node.getText()} in ${node.getSourceFile().fileName}`;
        throw new Error(`${place} can't be listed. Give it a type that is a union of names.`);
      }
      attributes.set(name, new Set([...(attributes.get(name) ?? []), ...values]));
    }
    ts.forEachChild(node, visit);
  }

  for (const file of fileNames) visit(program.getSourceFile(file)!);
  return attributes;
}
