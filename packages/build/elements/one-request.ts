// A game's script holds all of its first load, so a page waits for one request. What loads on demand
// needs that code too, but must not import the script: a page may have added `?v=2` to its address,
// and there would then be two Preacts. So the script leaves what it shares under a symbol.
import type { Plugin } from 'vite';

const EXPORTS = /^export \{([^}]+)\};$/m;

/** `a as b, c` → `[['a', 'b'], ['c', 'c']]`. */
function pairsOf(list: string): string[][] {
  return list.split(',').map((item) => {
    const [name, alias = name] = item.trim().split(' as ');
    return [name, alias];
  });
}

/** For an entry that exports nothing itself. The first copy to run is also the one that defines the tag. */
export function shareWithoutImports(stem: string): Plugin {
  const shared = `globalThis[Symbol.for("gamelets/${stem}")]`;
  const imports = new RegExp(`^import (?:\\{([^}]+)\\} from )?"\\.\\./${stem}\\.js";$`, 'gm');
  return {
    name: 'share-without-imports',
    renderChunk(code, { isEntry }) {
      if (isEntry) {
        return code.replace(EXPORTS, (_, list: string) => {
          return `${shared} ??= { ${pairsOf(list).map(([name, alias]) => `${alias}: ${name}`)} };`;
        });
      }
      const linked = code.replace(imports, (_, list?: string) =>
        list ? `const { ${pairsOf(list).map((pair) => pair.join(': '))} } = ${shared};` : '',
      );
      if (linked.includes(`../${stem}.js`)) this.error(`A chunk still imports ${stem}.js`);
      return linked;
    },
  };
}
