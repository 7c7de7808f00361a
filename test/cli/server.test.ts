import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { createSiteServer } from '../../src/cli/server.ts';
import { slow } from '../seed.ts';

/** Text that no compression shrinks by more than half. */
const noise = (bytes) =>
  createHash('shake256', { outputLength: bytes / 2 })
    .update('seed')
    .digest('hex');

const FILES = { 'index.html': '<h1>Hushword</h1>'.repeat(200), 'game.js': noise(300_000) };
const DECODERS = { identity: (body) => body, gzip: gunzipSync, br: brotliDecompressSync };
let [folder, site, server] = [];

beforeEach(async () => {
  folder = mkdtempSync(join(tmpdir(), 'hushword-'));
  site = join(folder, 'site');
  mkdirSync(site);
  for (const [name, text] of Object.entries(FILES)) writeFileSync(join(site, name), text);
  server = createSiteServer(site).listen(0, '127.0.0.1');
  await once(server, 'listening');
});

afterEach(() => {
  server.close();
  server.closeAllConnections();
  rmSync(folder, { recursive: true });
});

async function begin(path, headers) {
  const request = get({ host: '127.0.0.1', port: server.address().port, path, headers, agent: false });
  const [response] = await once(request, 'response');
  return response;
}

async function download(path, headers = {}) {
  const response = await begin(path, headers);
  const body = await buffer(response);
  const encoding = response.headers['content-encoding'] ?? 'identity';
  const text = DECODERS[encoding](body).toString();
  return { status: response.statusCode, headers: response.headers, bytes: body.length, encoding, text };
}

test('the page is served whatever its parameters, and a browser checks for a newer one', async () => {
  const { text, headers } = await download('/?rules=nine&lang=pl');
  expect(text).toBe(FILES['index.html']);
  expect(headers).toMatchObject({
    'content-type': 'text/html; charset=utf-8',
    'cache-control': 'public, max-age=0',
  });
  expect((await download('/', { 'if-none-match': headers.etag })).status).toBe(304);
});

test.each([
  ['bytes=9-1', 416],
  ['bytes=999999-', 416],
  ['lines=1-2', 200],
])('Range: %s gets %i, and the server carries on', async (range, status) => {
  expect((await download('/game.js', { range })).status).toBe(status);
  expect((await download('/game.js')).text).toBe(FILES['game.js']);
});

test('a range is a part of the plain file', async () => {
  expect(await download('/game.js', { range: 'bytes=10-4999', 'accept-encoding': 'gzip' })).toMatchObject({
    status: 206,
    encoding: 'identity',
    text: FILES['game.js'].slice(10, 5000),
  });
});

test('a rebuild’s removed files are not found, and its new ones are served', async () => {
  expect((await download('/game.js')).status).toBe(200);
  rmSync(site, { recursive: true });
  expect((await download('/game.js')).status).toBe(404);
  mkdirSync(site);
  writeFileSync(join(site, 'newer.js'), 'play()');
  expect((await download('/newer.js')).text).toBe('play()');
});

test.each([
  ['/..%2Fbeside.txt', 403],
  ['/%', 400],
])('%s is refused with %i', async (path, status) => {
  writeFileSync(join(folder, 'beside.txt'), 'Not part of the site');
  expect((await download(path)).status).toBe(status);
});

// Windows has no list of a process's descriptors.
test.skipIf(process.platform === 'win32').each(['identity', 'gzip', ...slow('br')])(
  'aborted downloads leave no file open (%s)',
  async (encoding) => {
    // More than a socket's buffers hold, so that each download is cut short.
    writeFileSync(join(site, 'large.txt'), noise(32_000_000));
    const countOpen = () => readdirSync('/dev/fd').length;
    const before = countOpen();
    for (let count = 0; count < 20; count++) {
      (await begin('/large.txt', { 'accept-encoding': encoding })).destroy();
    }
    await expect.poll(countOpen, { timeout: 20_000 }).toBeLessThanOrEqual(before);
  },
);

test.each(['gzip', 'br'])('a browser that takes %s gets it', async (encoding) => {
  const file = await download('/game.js', { 'accept-encoding': encoding });
  expect(file).toMatchObject({ encoding, text: FILES['game.js'], headers: { vary: 'Accept-Encoding' } });
  expect(file.bytes).toBeLessThan(0.6 * FILES['game.js'].length);
});

test('sixty phones at once all get whole files', async () => {
  const load = (headers) =>
    Promise.all(Object.keys(FILES).map(async (name) => (await download(`/${name}`, headers)).text));
  const phones = await Promise.all(Array.from({ length: 60 }, () => load({ 'accept-encoding': 'gzip' })));
  for (const texts of phones) expect(texts).toEqual(Object.values(FILES));
});
