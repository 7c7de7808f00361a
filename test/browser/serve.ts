import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';

export const SITE = process.env.SITE ?? fileURLToPath(new URL('../../dist/site', import.meta.url));

/** Serves a folder on a free loopback port, under a sub-path, as many hosts would. */
export async function serve(folder = SITE) {
  const files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    if (!request.url.startsWith('/games/hush/')) return response.writeHead(404).end();
    request.url = request.url.slice('/games/hush'.length);
    files(request, response);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  return {
    url: `http://127.0.0.1:${server.address().port}/games/hush/`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
