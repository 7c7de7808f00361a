#!/usr/bin/env node
// The `hushword` command.
import { existsSync, readFileSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createSiteServer, EVERY_ADDRESS, parseArguments, USAGE, type Arguments } from './server.ts';

// This file runs from dist/lib/cli.
const ROOT = fileURLToPath(new URL('../../..', import.meta.url));
const SITE = join(ROOT, 'dist', 'site');

function run(): void {
  let chosen: Arguments;
  try {
    chosen = parseArguments(process.argv.slice(2));
  } catch (error) {
    return fail(`${(error as Error).message}\n\n${USAGE}`);
  }
  if (chosen.help) console.log(USAGE);
  else if (chosen.version) {
    console.log(
      (JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')) as { version: string }).version,
    );
  } else if (existsSync(join(SITE, 'index.html'))) serve(chosen);
  else fail(`The game is not built: ${SITE} has no index.html. Run "npm run build", or install it again.`);
}

function serve({ port, host }: Arguments): void {
  const server = createSiteServer(SITE);
  server.on('error', ({ code, message }: NodeJS.ErrnoException) => {
    if (code === 'EADDRINUSE') {
      fail(`Port ${port} is already in use. Stop what is using it, or choose another with --port.`);
    } else if (code === 'EACCES') {
      fail(`Port ${port} needs special rights. Choose one above 1023 with --port.`);
    } else fail(`Can't serve on "${host}": it must be an address of this computer. (${message})`);
  });
  server.listen(port, host, () => {
    const makeUrl = (address: string): string =>
      `http://${address.includes(':') ? `[${address}]` : address}:${(server.address() as AddressInfo).port}/`;
    console.log(`Hushword is ready at ${makeUrl(host === EVERY_ADDRESS ? '127.0.0.1' : host)}`);
    for (const address of host === EVERY_ADDRESS ? networkAddresses() : []) {
      console.log(`On the network:      ${makeUrl(address)}`);
    }
    console.log('Press Ctrl+C to stop.');
  });
}

function networkAddresses(): string[] {
  const all = Object.values(networkInterfaces()).flatMap((addresses) => addresses ?? []);
  return all.filter(({ family, internal }) => family === 'IPv4' && !internal).map(({ address }) => address);
}

function fail(message: string): void {
  console.error(message);
  process.exitCode = 1;
}

run();
