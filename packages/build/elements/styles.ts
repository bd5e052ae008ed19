import { join } from 'node:path';
import { build, type Plugin as EsbuildPlugin } from 'esbuild';
import type { Plugin } from 'vite';
import { fallbackColorsForEsbuild } from '../../react/scripts/color-schemes.ts';

const SUFFIX = '?inline';
/** Vite leaves a module alone when its id begins so, and doesn't end as a stylesheet's does. */
const ID = '\0inline-styles';

function dropOtherGames(game: string): EsbuildPlugin {
  return {
    name: 'drop-other-games',
    setup(bundler) {
      bundler.onLoad({ filter: /[\\/]src[\\/]games[\\/]/ }, ({ path }) =>
        path.includes(join('src', 'games', game)) ? undefined : { contents: '', loader: 'css' },
      );
    },
  };
}

/** Gives an entry its stylesheet as a string. One game's entry gets no other game's rules. */
export function inlineStyles(stem: string): Plugin {
  let file = '';
  return {
    name: 'inline-styles',
    enforce: 'pre',
    resolveId(specifier, importer) {
      if (!importer || !specifier.endsWith(SUFFIX)) return undefined;
      file = join(importer, '..', specifier.replace(SUFFIX, ''));
      return ID;
    },
    async load(id) {
      if (id !== ID) return undefined;
      const { outputFiles } = await build({
        entryPoints: [file],
        bundle: true,
        minify: true,
        write: false,
        plugins: [...(stem === 'index' ? [] : [dropOtherGames(stem)]), fallbackColorsForEsbuild],
      });
      return `export default ${JSON.stringify(outputFiles[0].text)};`;
    },
  };
}
