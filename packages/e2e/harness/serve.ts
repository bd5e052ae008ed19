// Serves the harness, built from source with React's development checks, on PORT.
import { createServer } from 'node:http';
import { extname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { fallbackColorsForEsbuild } from '../../react/scripts/color-schemes.ts';
import { workerSourceForEsbuild } from '../../react/scripts/worker-source.ts';
import { tailwindFor } from './tailwind.ts';

async function bundle(entry: string, outdir: string) {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(new URL(entry, import.meta.url))],
    bundle: true,
    splitting: true,
    format: 'esm',
    jsx: 'automatic',
    outdir,
    write: false,
    define: { 'process.env.NODE_ENV': '"development"' },
    plugins: [fallbackColorsForEsbuild, workerSourceForEsbuild],
  });
  return outputFiles.map(({ path, text }) => [path, text] as const);
}

const pageWith = (head: string, script = '/app.js') => `<!doctype html>
<html lang="en">
<head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>Harness</title>${head}<script type="module" src="${script}"></script></head>
<body><main></main></body>
</html>`;

const BUSY_STYLES =
  '<link rel="stylesheet" href="/tailwind.css"><link rel="stylesheet" href="/busy/busy.css">';

const files = new Map([
  ['/', pageWith('<link rel="stylesheet" href="/app.css">')],
  ['/unstyled', pageWith('')],
  ['/favicon.ico', ''],
  ['/busy', pageWith(BUSY_STYLES, '/busy/busy.js')],
  ['/tailwind.css', await tailwindFor(new URL('busy.tsx', import.meta.url))],
  ...(await bundle('app.tsx', '/')),
  ...(await bundle('busy.tsx', '/busy')),
]);
const TYPES = { '.js': 'text/javascript', '.css': 'text/css' };

createServer((request, response) => {
  const { pathname, searchParams } = new URL(request.url, 'http://localhost');
  if (searchParams.has('csp')) response.setHeader('Content-Security-Policy', "default-src 'self'");
  response.setHeader('Content-Type', TYPES[extname(pathname)] ?? 'text/html');
  response.statusCode = files.has(pathname) ? 200 : 404;
  response.end(files.get(pathname));
}).listen(Number(process.env.PORT), '127.0.0.1');
