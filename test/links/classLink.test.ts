import fc from 'fast-check';
import { expect, test } from 'vitest';
import { makeHomework, parseHomework } from '../../src/links/homework.ts';
import { findHomework, holdsHomework, makeClassFragment } from '../../src/links/homeworkInText.ts';
import { linkIn } from '../../src/links/inAddress.ts';
import { scramble } from '../../src/links/scramble.ts';
import { runs } from '../seed.ts';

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
    expect(linkIn(link)).toMatchObject({ kind: 'result', fragment: FRAGMENT });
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
