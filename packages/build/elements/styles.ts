// A script of @gamelets/elements carries its styles as a string, with only the rules that it can use.
import { dirname, sep } from 'node:path';
import { build, type Plugin as EsbuildPlugin } from 'esbuild';
import type { Plugin, Rolldown } from 'vite';
import { fallbackColorsForEsbuild } from '../../react/scripts/color-schemes.ts';
import { folderOf } from '../manifest.ts';
import { dropUnusedRules } from './unused-rules.ts';

/** Vite leaves a module alone when its id begins so, and doesn't end as a stylesheet's does. */
const ID = '\0inline-styles';
const PLACEHOLDER = 'GAMELETS_STYLES';
const SHARED = folderOf('react', 'src/parts') + sep;
/** No rule of the page reaches into a shadow root. */
const RESET = /[\\/]reset\.css$/;
const OWN_LAYOUT = /[\\/]own-layout\.css$/;
/** Of the elements, only the editor has a layout of its own. */
const EDITOR = folderOf('react', 'src/editor');

/** A stylesheet that isn't shared goes with the code in its folder. */
function dropUnusedFiles(modules: readonly string[]): EsbuildPlugin {
  const hasCodeIn = (folder: string): boolean => modules.some((id) => id.startsWith(folder + sep));
  function isUsed(path: string): boolean {
    if (OWN_LAYOUT.test(path)) return hasCodeIn(EDITOR);
    return path.startsWith(SHARED) ? !RESET.test(path) : hasCodeIn(dirname(path));
  }
  return {
    name: 'drop-unused-files',
    setup(bundler) {
      bundler.onLoad({ filter: /\.css$/ }, ({ path }) =>
        isUsed(path) ? undefined : { contents: '', loader: 'css' },
      );
    },
  };
}

async function stylesFor(chunks: readonly Rolldown.OutputChunk[]): Promise<string> {
  const modules = chunks.flatMap((chunk) =>
    Object.keys(chunk.modules).filter((id) => chunk.modules[id].renderedLength > 0),
  );
  const { outputFiles } = await build({
    entryPoints: [folderOf('elements', 'src/element.css')],
    bundle: true,
    minify: true,
    write: false,
    plugins: [dropUnusedFiles(modules), fallbackColorsForEsbuild],
  });
  return dropUnusedRules(outputFiles[0].text, chunks.map(({ code }) => code).join());
}

/** Answers `element.css?inline`, once it is known what code the bundle holds. */
export const inlineStyles: Plugin = {
  name: 'inline-styles',
  enforce: 'pre',
  resolveId: (specifier) => (specifier.endsWith('element.css?inline') ? ID : undefined),
  load: (id) => (id === ID ? `export default ${PLACEHOLDER};` : undefined),
  async generateBundle(_, bundle) {
    const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
    const styles = JSON.stringify(await stylesFor(chunks));
    for (const chunk of chunks) chunk.code = chunk.code.replace(PLACEHOLDER, () => ` ${styles}`);
  },
};
