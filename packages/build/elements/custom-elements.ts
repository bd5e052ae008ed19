// The custom elements manifest, which editors and Storybook read. Names come from the elements'
// tables, and types and descriptions from the built declarations.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { attributeOf, eventOf, isAttribute } from '../../elements/src/attributes.ts';
import * as tables from '../../elements/src/props.ts';
import { folderOf } from '../manifest.ts';

const GAMES = [
  { id: 'sliding-puzzle', component: 'SlidingPuzzle', table: tables.SLIDING_PUZZLE_PROPS },
  { id: 'snake', component: 'Snake', table: tables.SNAKE_PROPS },
  { id: 'sokoban', component: 'Sokoban', table: tables.SOKOBAN_PROPS },
  { id: 'sokoban-editor', component: 'SokobanEditor', table: tables.SOKOBAN_EDITOR_PROPS },
  { id: 'star-war', component: 'StarWar', table: tables.STAR_WAR_PROPS },
];

const SLOTS = [
  { name: 'start', description: "The page's own start screen. Leave it with `game.start()`." },
  { name: 'end', description: "The page's own content for the end screen, above its buttons." },
];

/** Those that the manual promises to keep. */
const PARTS =
  'frame header stage board footer display stat overlay card title text actions button primary secondary tool icon tools keys pad pad-button panel notice playback error';

function variablesOf(id: string): string[] {
  const css = readFileSync(folderOf('react', 'dist/styles.css'), 'utf8');
  const others = GAMES.filter((game) => !id.startsWith(game.id));
  return [...new Set(css.match(/--gamelets-[\w-]+/g))].filter(
    (name) => !others.some((game) => name.startsWith(`--gamelets-${game.id}-`)),
  );
}

function describeGame(program: ts.Program, { id, component, table }: (typeof GAMES)[0]): object {
  const checker = program.getTypeChecker();
  const declaredType = (name: string): ts.Type =>
    checker.getTypeAtLocation(
      program
        .getSourceFiles()
        .flatMap((file) => file.statements)
        .find((node) => (node as ts.DeclarationStatement).name?.text === name)!,
    );
  const name = `${component}Element`;
  const [element, props] = [name, `${component}Props`].map(declaredType);
  const typeOf = (symbol: ts.Symbol): string =>
    checker.typeToString(
      checker.getTypeOfSymbol(symbol).getNonNullableType(),
      undefined,
      ts.TypeFormatFlags.NoTruncation,
    );
  const descriptionOf = (symbol: ts.Symbol): string =>
    ts.displayPartsToString(symbol.getDocumentationComment(checker));

  const describeField = (field: string): object => {
    const symbol = element.getProperty(field)!;
    return { type: { text: typeOf(symbol) }, description: descriptionOf(symbol) };
  };
  const describeEvent = (callback: string): object => {
    const symbol = props.getProperty(callback)!;
    const [signature] = checker.getTypeOfSymbol(symbol).getNonNullableType().getCallSignatures();
    const [detail] = signature.parameters;
    return {
      name: eventOf(callback),
      type: { text: `CustomEvent<${detail ? typeOf(detail) : 'null'}>` },
      description: descriptionOf(symbol),
    };
  };

  const entries = Object.entries(table).filter(([prop]) => props.getProperty(prop));
  const declaration = {
    kind: 'class',
    name,
    customElement: true,
    tagName: `gamelets-${id}`,
    superclass: { name: 'HTMLElement', package: 'global:' },
    attributes: entries
      .filter(([, kind]) => isAttribute(kind))
      .map(([prop]) => ({ name: attributeOf(prop), fieldName: prop, ...describeField(prop) })),
    members: [
      ...entries
        .filter(([, kind]) => kind !== 'event')
        .map(([prop]) => ({ kind: 'field', name: prop, ...describeField(prop) })),
      { kind: 'field', name: 'game', readonly: true, ...describeField('game') },
    ],
    events: entries.filter(([, kind]) => kind === 'event').map(([prop]) => describeEvent(prop)),
    slots: props.getProperty('startScreen') ? SLOTS : [],
    cssParts: PARTS.split(' ').map((part) => ({ name: part })),
    cssProperties: variablesOf(id).map((variable) => ({ name: variable })),
  };
  const path = `dist/${id}.js`;
  const definition = { name: declaration.tagName, declaration: { name, module: path } };
  return {
    kind: 'javascript-module',
    path,
    declarations: [declaration],
    exports: [{ kind: 'custom-element-definition', ...definition }],
  };
}

export function writeCustomElementsManifest(outDir: string): void {
  const program = ts.createProgram(
    GAMES.map(({ id }) => join(outDir, `${id}.d.ts`)),
    {
      module: ts.ModuleKind.NodeNext,
      types: [],
    },
  );
  const modules = GAMES.map((game) => describeGame(program, game));
  const manifest = { schemaVersion: '2.1.0', readme: 'README.md', modules };
  writeFileSync(join(outDir, 'custom-elements.json'), JSON.stringify(manifest, null, 2));
}
