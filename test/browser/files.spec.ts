// How the built site is split into files.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readCatalogue } from '../../src/build/catalogues.ts';
import { expect, test } from './player.ts';
import { SITE } from './serve.ts';

const read = (file) => readFileSync(join(SITE, file), 'utf8');

test('the page starts with one script and one stylesheet, and none of the classroom’s messages', () => {
  const files = read('index.html').match(/assets\/[^"]+/g);
  expect(files.map((name) => name.split('.').at(-1))).toEqual(['js', 'css']);
  const script = read(files[0]);
  const isInScript = ([id, text]) => script.includes(`"${id}":\`${text}\``);
  expect([...readCatalogue('en', 'game')].some(isInScript)).toBe(true);
  expect([...readCatalogue('en', 'classroom')].filter(isInScript)).toEqual([]);
});

test('p5 can be replaced as licences.txt says', async ({ open }) => {
  const [path] = /lib\/p5\S+\.js/.exec(read('licences.txt'));
  const served = [];
  const before = (page) =>
    page.route('**/assets/p5-*.js', (route) => {
      served.push(path);
      return route.fulfill({ path: join(SITE, '../../node_modules/p5', path) });
    });
  const player = await open('', { before });
  await player.enter('apple', 'p');
  await player.expectDrawn('PP');
  expect(served).toEqual([path]);
});
