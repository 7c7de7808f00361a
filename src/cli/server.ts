// The command's options, and the server that it starts.
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { parseArgs } from 'node:util';
import compression from 'compression';
import send from 'send';

const DEFAULT_PORT = 4747;
const LOOPBACK = '127.0.0.1';
export const EVERY_ADDRESS = '0.0.0.0';

export const USAGE = `Usage: hushword [options]

Serves the game on this computer, and prints its address.

  --port <number>   The port to use (default ${DEFAULT_PORT}; 0 picks a free one)
  --host [address]  Let other devices on the network play too (default: this computer only)
  --version         Print the version
  --help            Print this help`;

export interface Arguments {
  readonly port: number;
  readonly host: string;
  readonly help: boolean;
  readonly version: boolean;
}

/** Throws an error that names a bad argument. */
export function parseArguments(words: readonly string[]): Arguments {
  // parseArgs has no optional values, so a bare --host is given one first.
  const args = words.map((word, index) =>
    word === '--host' && (words[index + 1] ?? '-').startsWith('-') ? `--host=${EVERY_ADDRESS}` : word,
  );
  const { values } = parseArgs({
    args,
    options: {
      port: { type: 'string', default: String(DEFAULT_PORT) },
      host: { type: 'string', default: LOOPBACK },
      help: { type: 'boolean', short: 'h', default: false },
      version: { type: 'boolean', short: 'v', default: false },
    },
  });
  if (!/^\d+$/.test(values.port) || Number(values.port) > 65_535) {
    throw new Error(`--port must be a number from 0 to 65535, not "${values.port}"`);
  }
  if (values.host === '') throw new Error('--host needs an address, or nothing at all after it');
  return { ...values, port: Number(values.port) };
}

type Middleware = (request: IncomingMessage, response: ServerResponse, next: () => void) => void;

// The package is typed for Express, but works with Node's own request and response.
const compress = compression({
  // Never compress a partial response: its range refers to the uncompressed file.
  filter: (request, response) => response.statusCode !== 206 && compression.filter(request, response),
}) as unknown as Middleware;

/** Reads the folder afresh for each request, so that a rebuild needs no restart. */
export function createSiteServer(root: string): Server {
  return createServer((request, response) => {
    const [path = '/'] = request.url?.split('?') ?? [];
    compress(request, response, () => send(request, path, { root, extensions: ['html'] }).pipe(response));
  });
}
