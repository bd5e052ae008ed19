// The source has many small named helpers, which Vite's and esbuild's minifiers leave as calls.
import { minify } from 'terser';

/** Inlines them, and keeps the rest readable: names, layout, PURE marks and "use client". */
export async function inlineHelpers(source: string): Promise<{ code: string }> {
  const { code = '' } = await minify(source, {
    ecma: 2020,
    toplevel: true,
    compress: {
      passes: 3,
      pure_getters: true,
      keep_fargs: false,
      unsafe_arrows: true,
      directives: false,
    },
    mangle: false,
    format: { beautify: true, indent_level: 2, preserve_annotations: true },
  });
  return { code };
}
