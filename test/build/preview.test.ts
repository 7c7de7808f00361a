import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { addPreview } from '../../src/build/html.ts';

const PAGE = readFileSync('index.html', 'utf8');
const readTags = (html) =>
  Object.fromEntries(
    [...html.matchAll(/property="og:(\w+)" content="(.*?)"/g)].map((found) => found.slice(1)),
  );

test.each([
  [undefined, 'preview.png'],
  ['', 'preview.png'],
  ['https://example.org', 'https://example.org/preview.png'],
  ['https://example.org/hushword', 'https://example.org/hushword/preview.png'],
  ['https://example.org/word games/', 'https://example.org/word%20games/preview.png'],
])('a site at %j has the catalogue’s texts, and its picture at %s', (site, image) => {
  expect(readTags(addPreview(PAGE, site))).toEqual({
    title: '{{page.title}}',
    description: '{{page.description}}',
    image,
  });
});

test.each(['example.org', 'localhost:4747', 'https://example.org/?rules=nine', 'https://two words'])(
  'a site at %j is refused',
  (site) => expect(() => addPreview(PAGE, site)).toThrow(/SITE_URL must be/),
);

test('a page without a title fails the build', () => {
  expect(() => addPreview(PAGE.replace('<title>', ''))).toThrow(/title/);
});

test('the picture is 1200 by 630, and under 100 kB', () => {
  const png = readFileSync('src/public/preview.png');
  expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([1200, 630]);
  expect(png.length).toBeLessThan(100_000);
});
