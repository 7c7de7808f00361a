import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import compression from 'compression';
import send from 'send';

type Middleware = (request: IncomingMessage, response: ServerResponse, next: () => void) => void;

// Its types speak of Express, but it needs only Node's own request and response.
const compress = compression({
  // A range counts the bytes of the file as it is on disk.
  filter: (request, response) => response.statusCode !== 206 && compression.filter(request, response),
}) as unknown as Middleware;

/** Serves a folder as it is at each request, so that a rebuild needs no restart. */
export function serverOf(root: string): Server {
  return createServer((request, response) => {
    const [path = '/'] = request.url?.split('?') ?? [];
    compress(request, response, () => send(request, path, { root, extensions: ['html'] }).pipe(response));
  });
}
