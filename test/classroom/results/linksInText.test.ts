import fc from 'fast-check';
import { expect, test } from 'vitest';
import { classroom } from '../../../src/classroom/feature.ts';
import { makeHomework, parseHomework } from '../../../src/classroom/results/link.ts';
import {
  findHomework,
  holdsHomework,
  makeClassFragment,
} from '../../../src/classroom/results/linksInText.ts';
import { linkIn } from '../../../src/platform/address.ts';
import { scramble } from '../../../src/platform/scramble.ts';
import { runs } from '../../seed.ts';

const SITE = 'https://school.example/hush/';
const outcomes = Array(12).fill({ won: true, effort: { hints: 0, misses: 2, wasClose: false } });
const FRAGMENTS = ['Ana', 'Боря', 'سلمى', 'Dee'].map((pupil, id) =>
  makeHomework({ pupil, fingerprint: 7n, mark: 1, attempt: 9, player: { id, tryNumber: 1 }, outcomes }),
);
const RESULTS = FRAGMENTS.map(parseHomework);
const FRAGMENT = makeClassFragment(FRAGMENTS);
const LINK = `${SITE}#${FRAGMENT}`;

test('a class’s link is letters and digits, and is found wherever a filter moves it', () => {
  expect(FRAGMENT).toMatch(/^c1x4andalsor2x[0-9A-Za-z]+$/);
  for (const sign of ['#', '%23', '%2523', '-23', '*']) {
    const link = `${SITE}${sign}${FRAGMENT}).`;
    expect(classroom.readLink(linkIn(link).fragment)).toEqual({ type: 'resultLink', fragment: FRAGMENT });
    expect(findHomework(`Here: ${link}`)).toEqual(RESULTS);
  }
});

test('it survives a mail’s wrapping and quoting at any width', () => {
  for (let width = 20; width < 100; width++) {
    const lines = LINK.match(new RegExp(`.{1,${width}}`, 'g'));
    expect(findHomework(`> ${lines.join('\r\n> ')}\nThanks`)).toEqual(RESULTS);
  }
});

test('a changed, lost or added character costs one result at most, and that is reported', () => {
  for (let at = LINK.indexOf('andalso'); at < LINK.length; at++) {
    for (const instead of ['', 'Q', `Q${LINK[at]}`]) {
      const found = findHomework(LINK.slice(0, at) + instead + LINK.slice(at + 1));
      const whole = found.filter((each) => typeof each !== 'string');
      expect([found.length, whole.length >= 3]).toEqual([4, true]);
      expect(RESULTS).toEqual(expect.arrayContaining(whole));
    }
  }
});

/** Every place around a joint, and some of the rest. */
const PLACES = [...LINK]
  .map((_, at) => at)
  .slice(LINK.indexOf('andalso'))
  .filter((at, index) => index % (FRAGMENTS[0].length + 7) < 12 || at % 17 === 0);

/** As pasted text, in the address, and in the address once a mail filter has moved it to the query. */
function readEveryWay(link) {
  const addresses = [link, `${SITE}?lang=es${encodeURIComponent(link.slice(SITE.length))}&ui=de`];
  const fragments = addresses.map((address) => `#${linkIn(new URL(address).href).fragment}`);
  return [link, ...fragments].map(findHomework);
}

test.each([' ', '%20', '\u00a0', '. ', '\u200e'])('%j anywhere among the results costs none', (gap) => {
  for (const at of PLACES) {
    const link = `${LINK.slice(0, at)}${gap}${LINK.slice(at)} and also thanks`;
    expect(readEveryWay(link)).toEqual([RESULTS, RESULTS, RESULTS]);
  }
});

test.each([' ', '%', '*', '#', '&', 'é'])(
  '%j in the place of a character costs one result at most',
  (damage) => {
    for (const at of PLACES) {
      for (const found of readEveryWay(LINK.slice(0, at) + damage + LINK.slice(at + 1))) {
        const whole = found.filter((each) => typeof each !== 'string');
        expect([at, found.length, whole.length >= 3]).toEqual([at, 4, true]);
        expect(RESULTS).toEqual(expect.arrayContaining(whole));
      }
    }
  },
);

test('a link that is cut short gives what came before the cut, and counts what is missing', () => {
  for (let end = LINK.indexOf('andalso'); end < LINK.length; end++) {
    const cut = LINK.slice(0, end);
    const expected = FRAGMENTS.map((each, index) => (cut.includes(each) ? RESULTS[index] : 'damaged'));
    expect(findHomework(cut)).toEqual(expected);
  }
});

test('no result can hold the seven small letters that join two', () => {
  const property = fc.property(fc.uint8Array({ minLength: 200, maxLength: 300 }), (bytes) => {
    expect(scramble(bytes)).not.toMatch(/[a-z]{7}/);
  });
  fc.assert(property, runs(400));
});

test('a newer class link says so', () => {
  expect(findHomework(LINK.replace('#c1x', '#c2x'))).toEqual(['newer']);
});

test('a file of links is told from a word list', () => {
  const texts = [`\ufeff${LINK}\r\n`, `Class 3\n${LINK}`, `${SITE}#r2xcut`, 'otter\nheron', 'area\tpi *r2x'];
  expect(texts.map(holdsHomework)).toEqual([true, true, true, false, false]);
});
