import fc from 'fast-check';
import { expect, test } from 'vitest';
import { classroom } from '../../src/classroom/feature.ts';
import { makeHomework, parseHomework } from '../../src/classroom/results/link.ts';
import { findHomework } from '../../src/classroom/results/linksInText.ts';
import { daily } from '../../src/modes/daily/feature.ts';
import { friend } from '../../src/modes/friend/feature.ts';
import { makeFragment, parseFragment } from '../../src/modes/friend/link.ts';
import { isLocalHost, linkIn } from '../../src/platform/address.ts';
import { runs } from '../seed.ts';

const SITE = 'https://school.example/games/hush/';
const options = { rules: 'classic', language: 'en', lives: 6 };
const SECRET = makeFragment({ options, cluesShown: true, name: null, entries: [{ word: 'otter' }] });
const LIST = makeFragment({
  options,
  cluesShown: true,
  name: 'Pets',
  entries: [{ word: 'cat' }, { word: 'dog' }],
});
const SENT = { pupil: 'Åsa', fingerprint: 7n, mark: 1, attempt: 2, outcomes: [null] };
const RESULT = makeHomework(SENT);

const once = encodeURIComponent;
const junk = fc
  .tuple(
    fc.oneof(
      fc.constantFrom(...' >。」）.,!?)]\'"»،।\u00a0\u200f*#&/%-_'),
      fc.string({ unit: 'grapheme', minLength: 1 }),
    ),
    fc.string({ unit: 'grapheme' }),
    fc.constantFrom(String, once, (text) => once(once(text))),
  )
  .map(([first, more, encode]) => encode(first + more))
  .filter((text) => /^[^0-9A-Za-z]/.test(text));
const hashSign = fc.constantFrom('#', '*', '-23', '%23', '%2523', '%2A', '*23', '-2523', '#%23');

test('junk after a link, and a rewritten #, never change what it reads as', () => {
  const link = fc.constantFrom([daily, 'today'], [classroom, RESULT], [friend, SECRET], [friend, LIST]);
  const page = fc.constantFrom('', 'index.html', '?lang=es', '?lang=es&rules=nine');
  const property = fc.property(page, hashSign, link, junk, (file, sign, [feature, fragment], after) => {
    // Before a real `#`, these start a parameter, a folder or a fragment of their own.
    const trailing = sign.startsWith('#') ? after : after.replace(/[?&/#\\]/g, once);
    const { href } = new URL(SITE + file + sign + fragment + trailing);
    expect(linkIn(href)).toEqual({ fragment, address: SITE + file });
    expect([daily, friend, classroom].filter(({ readLink }) => readLink(fragment))).toEqual([feature]);
  });
  fc.assert(property, runs(1000));
});

test('damage inside a link is still refused', () => {
  const link = fc.constantFrom([SECRET, parseFragment], [LIST, parseFragment], [RESULT, parseHomework]);
  const property = fc.property(link, fc.nat(), junk, ([whole, parse], place, damage) => {
    const at = place % whole.length;
    // Pasted text is read past signs that got in, so damage that keeps the character loses nothing.
    fc.pre(!damage.includes(whole[at]));
    const changed = `${SITE}#${whole.slice(0, at)}${damage}${whole.slice(at + 1)}`;
    expect(parse(linkIn(changed).fragment)).toBe('damaged');
    expect(findHomework(changed)).not.toContainEqual(SENT);
  });
  fc.assert(property, runs(1000));
});

test.each([
  SITE,
  `${SITE}#`,
  `${SITE}?lang=es&week=5-23`,
  'https://school.example/may-23today/',
  `${SITE}?a=*todays`,
])('%s carries nothing', (address) => expect(linkIn(address)).toBeNull());

test('the options around a misplaced link are kept', () => {
  expect(linkIn(`${SITE}?lang=es%23today.&ui=de`).address).toBe(`${SITE}?lang=es&ui=de`);
  expect(linkIn(`${SITE}*today?lang=es`).address).toBe(`${SITE}?lang=es`);
});

const WRAPPERS = [
  (url) => `https://eur01.safelinks.protection.outlook.com/?url=${once(url)}&data=05%7C02&reserved=0`,
  (url) => `https://www.google.com/url?q=${once(url)}&sa=D&usg=AOv`,
  (url) => {
    const escaped = once(url).replaceAll('-', '%2D').replaceAll('_', '%5F').replaceAll('*', '%2A');
    return `https://urldefense.proofpoint.com/v2/url?u=${escaped.replaceAll('%2F', '_').replaceAll('%', '-')}&d=DwMF&e=`;
  },
  (url) => `https://urldefense.com/v3/__${url.replace(/[#%*]/g, '*')}__;Iw!!Ab3$`,
];

test('a pasted result is found through up to three mail filters, in junk and wrapped lines', () => {
  const filters = fc.array(fc.constantFrom(...WRAPPERS), { maxLength: 3 });
  const property = fc.property(
    filters,
    junk,
    junk,
    fc.integer({ min: 20, max: 300 }),
    (all, before, after, width) => {
      const link = all.reduce((url, wrap) => wrap(url), `${SITE}#${RESULT}`);
      const lines = link.match(new RegExp(`.{1,${width}}`, 'g')).join('\r\n> ');
      expect(findHomework(before + lines + after)).toEqual([SENT]);
    },
  );
  fc.assert(property, runs(1000));
});

test('knows the hosts that only this computer can reach', () => {
  expect(['localhost', '127.0.0.1', '[::1]', 'game.localhost'].every(isLocalHost)).toBe(true);
  expect(['school.example', 'localhost.example'].some(isLocalHost)).toBe(false);
});
