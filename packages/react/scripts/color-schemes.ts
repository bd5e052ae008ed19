// The source writes its colours with light-dark(). These give it a fallback for older browsers.
import { readFile } from 'node:fs/promises';
import type { Plugin as EsbuildPlugin } from 'esbuild';
import { Features, transform } from 'lightningcss';
import postcss, { type Plugin as PostcssPlugin, type Rule } from 'postcss';

/**
 * The same two colours, as the fallback of a variable that is never set. Lightning CSS, ours or in
 * a host's Vite or Next, lowers every `light-dark()` that it can read, even inside `@supports`.
 */
const UNLOWERED = 'light-dark(var(--_unset, $1))';

/**
 * Repeats each use of `light-dark()` inside `@supports`, to stand after its fallback.
 * Only the real function follows the page, as `theme="inherit"` must.
 */
export const keepLightDark: PostcssPlugin = {
  postcssPlugin: 'keep-light-dark',
  Once(sheet, { atRule }) {
    const rules: Rule[] = [];
    sheet.walkRules(/^\.gamelets/, (rule) => void rules.push(rule));
    for (const rule of rules) {
      const copy = rule.clone();
      copy.each((node) => {
        if (node.type !== 'decl' || !node.value.includes('light-dark(')) node.remove();
        else node.value = node.value.replace(/light-dark\(([^()]*)\)/g, UNLOWERED);
      });
      if (copy.nodes.length === 0) continue;
      rule.after(
        atRule({ name: 'supports', params: '(color: light-dark(red, red))' }).append(copy),
      );
    }
  },
};

export function withFallbackColors(css: string): string {
  const code = Buffer.from(postcss([keepLightDark]).process(css, { from: undefined }).css);
  return transform({ filename: 'styles.css', code, include: Features.LightDark }).code.toString();
}

export const fallbackColorsForEsbuild: EsbuildPlugin = {
  name: 'fallback-colors',
  setup(bundler) {
    bundler.onLoad({ filter: /[\\/]react[\\/]src[\\/].*\.css$/ }, async ({ path }) => {
      const css = await readFile(path, 'utf8');
      return {
        contents: css.includes('light-dark(') ? withFallbackColors(css) : css,
        loader: 'css',
      };
    });
  },
};
