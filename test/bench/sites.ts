// The two sites that are compared: this build, and a baseline commit built beside it.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join, relative, resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { SITE } from '../browser/serve.ts';

export const BASELINE = '96d1982';
export const RUNS = Number(process.env.RUNS ?? 31);
if (!Number.isInteger(RUNS) || RUNS < 1) throw new Error('RUNS must be a whole number, 1 or more');

const TYPES = { '.html': 'text/html', '.css': 'text/css', '.js': 'text/javascript', '.svg': 'image/svg+xml' };

/** This build first, then the baseline. */
export function serveSites() {
  return Promise.all([SITE, buildBaseline()].map(serveGzipped));
}

/** Visits the sites by turns, so that a busy spell slows both. Gives each site's results. */
export async function inTurn(sites, runs, visit) {
  const results = sites.map(() => []);
  for (let run = 0; run < runs; run++) {
    for (const [index, site] of sites.entries()) results[index].push(await visit(site));
  }
  return results;
}

/** Not under node_modules, where that commit's build would take its own files for a package's. */
function buildBaseline() {
  const root = resolve('.cache', BASELINE);
  const site = join(root, 'dist/site');
  if (existsSync(join(site, 'sw.js'))) return site;
  rmSync(root, { recursive: true, force: true });
  mkdirSync(root, { recursive: true });
  execFileSync('git', ['archive', '--output', join(root, 'source.tar'), BASELINE]);
  execFileSync('tar', ['-xf', 'source.tar'], { cwd: root });
  execFileSync('npm', ['ci', '--ignore-scripts'], { cwd: root });
  execFileSync(process.execPath, ['node_modules/vite/bin/vite.js', 'build'], { cwd: root });
  return site;
}

/** As a real host would. Files are compressed beforehand, so that the server's work is not timed. */
export async function serveGzipped(folder) {
  const files = new Map(
    readdirSync(folder, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map(({ parentPath, name }) => join(parentPath, name))
      .map((path) => [relative(folder, path), gzipSync(readFileSync(path))]),
  );
  const server = createServer((request, response) => {
    const path = join(request.url.slice(1).split('?')[0] || 'index.html');
    if (!files.has(path)) return response.writeHead(404).end();
    const type = TYPES[extname(path)] ?? 'application/octet-stream';
    response.writeHead(200, { 'Content-Type': type, 'Content-Encoding': 'gzip' }).end(files.get(path));
  });
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  return {
    folder,
    url: `http://127.0.0.1:${server.address().port}/`,
    close: () => server.close().closeAllConnections(),
  };
}
