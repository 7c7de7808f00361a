import { parseArgs } from 'node:util';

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
