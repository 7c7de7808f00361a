import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { makeLicences } from '../../src/build/licences.ts';

const findNotice = (start, sourceUrl) =>
  makeLicences(sourceUrl)
    .slice(1)
    .split(/\n={78}\n\n/)
    .find((notice) => notice.startsWith(start));

test('the licences say where the source is, or whom to ask', () => {
  expect(findNotice('Hushword', 'https://example.org/hush')).toContain(
    'source is at https://example.org/hush\n',
  );
  expect(findNotice('Hushword', '')).toContain('ask whoever published');
  expect(() => makeLicences('example.org')).toThrow('SOURCE_URL must be');
});

test('the Pages workflow gives the address of its repository', () => {
  expect(readFileSync('.github/workflows/pages.yml', 'utf8')).toContain(
    'SOURCE_URL: ${{ github.server_url }}/${{ github.repository }}',
  );
});

test('Typr.js has the MIT terms, without the copyright line of Hushword', () => {
  expect(findNotice('Typr.js')).toMatch(/Permission is hereby granted.*THE SOFTWARE IS PROVIDED "AS IS"/s);
  expect(findNotice('Typr.js')).not.toContain('Hushword');
});

test('p5’s notice says how to replace it in the site and in the one file', () => {
  expect(findNotice('p5 ')).toMatch(/assets\/p5-\*\.js.*hushword\.html.*GNU LESSER/s);
});
