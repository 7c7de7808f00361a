import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { giveUp, LANGUAGES, submit, view } from '../../src/index.ts';
import { play, seen } from '../play.ts';
import { runs } from '../seed.ts';

test.each([
  ['fr', 'éléphant', 'e', 'É_É_____'],
  ['fr', 'éléphante', 'è', 'É_É_____E'],
  ['fr', 'cœur', 'e', '__E__'],
  ['en', 'Straße', 's', 'S___SS_'],
  ['en', 'łódź', 'l', 'Ł___'],
  ['en', 'look', 'ø', '_OO_'],
  ['en', 'đak', 'd', 'Đ__'],
  ['es', 'cañón', 'n', '____N'],
  ['es', 'cañón', 'o', '___Ó_'],
  ['es', 'cañón', 'Ñ', '__Ñ__'],
  ['de', 'Fuß', 'ß', '__ß'],
  ['de', 'Fuß', 'ẞ', '__ß'],
  ['da', 'æble', 'æ', 'Æ___'],
  ['sv', 'ǟr', 'ä', 'Ǟ_'],
  ['cs', 'máma', 'a', '_Á_A'],
  ['tr', 'İnek', 'i', 'İ___'],
  ['tr', 'ılık', 'I', 'I_I_'],
  ['en', 'İnek', 'i', 'İ___'],
  ['ru', 'мий', 'и', '_И_'],
  ['uk', 'їсті', 'і', '___І'],
  ['el', 'ήλιος', 'η', 'Ή____'],
  ['el', 'ήλιος', 'σ', '____Σ'],
  ['he', 'מים', 'מ', 'מ_ם'],
  ['he', 'שָׁלוֹם', 'ו', '__וֹ_'],
  ['ar', 'أإآب', 'ا', 'أإآ_'],
  ['ar', 'كَتَبَ', 'ت', '_تَ_'],
  ['en', 'किताब', 'क', 'कि__'],
  ['en', 'किका', 'कि', 'कि_'],
  ['en', 'முகம்', 'ம', 'மு_ம்'],
  ['en', 'がっこう', 'か', 'が___'],
  ['en', '한글', 'ㅎ', '한_'],
  ['en', '산책', 'ㄴ', '산_'],
  ['en', '산책', 'ㅏ', '산_'],
  ['en', '닭장', 'ㄱ', '닭_'],
  ['en', '닭장', 'ㄺ', '닭_'],
  ['en', '값이', 'ㅄ', '값_'],
  ['en', '사과', 'ㅗ', '_과'],
  ['en', 'बस्ता', 'त', '_स्ता'],
  ['en', 'बस्ता', 'ता', '_स्ता'],
  ['en', 'किताब', 'ा', '_ता_'],
  ['en', 'น้ำตา', 'ำ', 'น้ำ__'],
  ['fr', 'cœur', 'œ', '_OE__'],
  ['en', 'Straße', 'ß', 'S___SS_'],
  ['en', 'cat', 'Æ', '_A_'],
  ['en', '熊猫', '猫', '_猫'],
  ['en', 'a👨‍👩‍👧b', 'a', 'A👨‍👩‍👧_'],
  ['en', 'aℹ️b', 'a', 'Aℹ️_'],
  ['en', '\ufeffca\u00adt\u200b\u200es', 'a', '_A__'],
  ['en', 'ⅼ la', 'l', 'ⅼ L_'],
  ['en', 'ﬁsh', 'i', '_I__'],
  ['en', 'aʃb', 'a', 'AƩ_'],
])('%s %s: %s gives %s', (language, secret, guess, board) => {
  expect(seen({ language }, secret, guess).board).toBe(board.normalize('NFC'));
});

test.each([
  ['de', 'Fuß', 's', 'S'],
  ['de', 'Bär', 'a', 'A'],
  ['de', 'Maus', 'ß', 'ß'],
  ['fi', 'pöytä', 'o', 'O'],
  ['pl', 'łódź', 'l', 'L'],
  ['cs', 'řeka', 'r', 'R'],
  ['tr', 'ılık', 'i', 'İ'],
  ['tr', 'inek', 'I', 'I'],
  ['fr', 'chat', 'é', 'E'],
])('%s %s: %s is a miss', (language, secret, guess, wrong) => {
  expect(seen({ language }, secret, guess)).toMatchObject({ wrong: [wrong], remaining: 5 });
});

describe.each(['classic', 'phrase'])('in %s', (rules) => {
  test.each([
    ['fr', 'cœur', 'coeur'],
    ['fr', 'coeur', 'CŒUR'],
    ['tr', 'İnek', 'inek'],
    ['ru', 'ёжик', 'ежик'],
    ['he', 'שָׁלוֹם', 'שלום'],
    ['ar', 'كِتَاب', 'كتـاب'],
    ['es', 'nin\u0303o', 'niño'],
    ['en', 'cat', 'ｃａｔ'],
    ['fr', 'l’été', "l'ete"],
    ['fr', 'l´été', 'l’été'],
    ['uk', "м'яч", 'мʼяч'],
    ['en', 'a\u00a0b', 'a b'],
    ['en', 'a b', 'a\u00a0b'],
    ['en', 'i ❤️ u', 'i ❤ u'],
    ['en', 'ガム', 'ｶﾞﾑ'],
  ])('%s %s is solved by %s, and revealed as typed', (language, secret, guess) => {
    expect(seen({ rules, language }, secret, guess)).toMatchObject({
      outcome: 'won',
      secret: secret.replace('\u00a0', ' '),
    });
  });

  test('a whole guess compares whole clusters', () => {
    expect(seen({ rules }, 'किताब', 'कतब')).toMatchObject({ outcome: null, guessCount: 1 });
  });
});

test('ß never becomes SS in German', () => {
  expect(seen({ language: 'de' }, 'Fuß', 'fuss').message).toBe('Incorrect number of letters');
  expect(seen({ language: 'de' }, 'Fuß', 'fuß').message).toContain('FUß');
});

test('a cluster is already tried once its base letter is', () => {
  expect(seen({}, 'किताब', 'क', 'कि')).toMatchObject({
    guessCount: 1,
    message: expect.stringContaining('already'),
  });
});

test.each([
  ['classic', 6, 5],
  ['nine', 8, 8],
])('in %s, a letter that plays as two is one guess', (rules, afterHit, afterMiss) => {
  const after = (...texts) => seen({ rules, language: 'fr' }, ...texts);
  expect(after('cœur', 'œ')).toMatchObject({ remaining: afterHit, wrong: [], guessCount: 1 });
  expect(after('chat', 'œ')).toMatchObject({ remaining: afterMiss, wrong: ['O', 'E'] });
  expect(after('chat', 'ß').message).toBe('The letter S is not in the secret word.');
  expect(after('cœur', 'o', 'œ').message).toContain('The letter E is in');
  expect(after('cœur', 'œ', 'e', 'œ').guessCount).toBe(1);
});

test('nine uses the same letters', () => {
  expect(seen({ rules: 'nine', language: 'fr' }, 'été').message).toContain('E is repeated');
  expect(seen({ rules: 'nine', language: 'es' }, 'niño').stage).toBe(1);
});

test('a regional tag means its language', () => {
  expect(['es-MX', 'PT_br', 'no'].map((language) => seen({ language }).language)).toEqual(['es', 'pt', 'nb']);
});

test('Hebrew and Arabic read from the right, and their digits from the left', () => {
  expect(['מים', 'ماء', '12 cats'].map((secret) => seen({}, secret).direction)).toEqual([
    'rtl',
    'rtl',
    'ltr',
  ]);
  expect(seen({}, 'א 1.5').counterflow).toEqual([false, false, true, true, true]);
  expect(seen({ rules: 'phrase' }, 'א 1.5').counterflow).not.toContain(true);
});

describe('keys', () => {
  const letters = (language, secret) =>
    seen({ language }, secret)
      .keys.map((key) => key.letter)
      .join('');

  test('are the whole alphabet, whatever the secret holds', () => {
    expect(letters('es', 'sol')).toBe('ABCDEFGHIJKLMNÑOPQRSTUVWXYZ');
    expect(letters('tr', 'su')).toBe('ABCÇDEFGĞHIİJKLMNOÖPQRSŞTUÜVWXYZ');
    expect(letters('en', 'їжак')).toBe(letters('en', 'мышь'));
  });

  test('follow the script, or give way to typing', () => {
    expect(letters('en', 'מים')).toHaveLength(22);
    expect(letters('he', 'cat')).toHaveLength(26);
    expect(seen({}, 'ねこ')).toMatchObject({
      keys: [],
      advice: expect.stringContaining('type your guesses'),
    });
  });

  test('show hits and misses', () => {
    expect(seen({ language: 'fr' }, 'été', 'è', 'z').keys.filter((key) => key.state !== 'unused')).toEqual([
      { letter: 'E', state: 'hit' },
      { letter: 'Z', state: 'miss' },
    ]);
  });
});

test('the table has 19 languages', () => {
  expect(Object.keys(LANGUAGES)).toHaveLength(19);
});

const EVERY_CHARACTER = Array.from({ length: 0x1ffff }, (_, code) => String.fromCodePoint(code));
const charactersByScript = new Map(
  [...new Set(Object.values(LANGUAGES).map(({ script }) => script))].map((script) => {
    const pattern = new RegExp(`\\p{Script=${script}}`, 'u');
    return [script, EVERY_CHARACTER.filter((character) => pattern.test(character))];
  }),
);

describe.each(Object.entries(LANGUAGES))('any secret in %s', (language, { script, alphabet }) => {
  const unit = fc.oneof(
    fc.constantFrom(...alphabet, ...alphabet.toUpperCase()),
    fc.constantFrom(...charactersByScript.get(script)),
    fc.constantFrom(' ', "'", '-', '7', '\u0301', '\u0308'),
  );
  const secrets = fc
    .string({ unit, minLength: 1, maxLength: 8 })
    .filter((secret) => seen({ language }, secret).stage === 1);

  test('can be won with its keys alone', () => {
    fc.assert(
      fc.property(secrets, (secret) => {
        const start = play({ language }, secret);
        const { keys } = view(start);
        expect(keys).toHaveLength(alphabet.length);
        const hits = keys.filter(({ letter }) => view(submit(start, letter)).remaining === 6);
        expect(view(hits.reduce((game, { letter }) => submit(game, letter), start)).outcome).toBe('won');
      }),
      runs(60),
    );
  });

  test('can be won by typing it', () => {
    fc.assert(
      fc.property(secrets, fc.constantFrom('classic', 'phrase'), (secret, rules) => {
        const typed = view(giveUp(play({ rules, language }, secret))).secret;
        expect(seen({ rules, language }, secret, typed).outcome).toBe('won');
      }),
    );
  });
});
