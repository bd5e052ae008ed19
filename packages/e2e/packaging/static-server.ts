import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';

const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' };

/** Serves a folder with these headers on every answer. */
export async function serveFolder(folder: string, port: number, headers: object) {
  const url = `http://127.0.0.1:${port}`;
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, url);
    if (pathname === '/favicon.ico') return void response.writeHead(204).end();
    const body = await readFile(join(folder, pathname)).catch(() => undefined);
    const type = `${TYPES[extname(pathname)]}; charset=utf-8`;
    response.writeHead(body ? 200 : 404, { ...headers, 'content-type': type }).end(body);
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return { url, stop: () => server.close().closeAllConnections() };
}
