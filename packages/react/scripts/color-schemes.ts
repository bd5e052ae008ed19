// The source writes its colours with light-dark(). These give it a fallback for older browsers.
import { readFile } from 'node:fs/promises';
import type { Plugin as EsbuildPlugin } from 'esbuild';
import { Features, transform } from 'lightningcss';
import postcss, { type Plugin as PostcssPlugin, type Rule } from 'postcss';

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
      });
      if (copy.nodes.length === 0) continue;
      rule.after(
        atRule({ name: 'supports', params: '(color: light-dark(red, red))' }).append(copy),
      );
    }
  },
};

/** Hides the repeated uses from Lightning CSS, which would lower those too. */
const KEPT = 'kept-scheme(';

export function withFallbackColors(css: string): string {
  const { root } = postcss([keepLightDark]).process(css, { from: undefined }).sync();
  root.walkAtRules('supports', (block) => void block.replaceValues(/light-dark\(/g, KEPT));
  const code = Buffer.from(root.toString());
  const lowered = transform({ filename: 'styles.css', code, include: Features.LightDark });
  return lowered.code.toString().replaceAll(KEPT, 'light-dark(');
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
