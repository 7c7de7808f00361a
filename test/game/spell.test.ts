import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { startFromList } from '../../src/game/clues/clue.ts';
import { align } from '../../src/game/spelling.ts';
import {
  giveUp,
  LANGUAGES,
  newGame,
  RULES,
  spellingOf,
  startWith,
  submit,
  takeAdvice,
  uncoverLetter,
  view,
} from '../../src/index.ts';
import { parseOptions } from '../../src/game/options.ts';
import { GAME, OPTIONS } from '../../src/game/schemas.ts';
import * as stages from '../../src/game/game.ts';

const RUNS = { seed: 22, numRuns: 400 };
const [RIGHT, NEARLY, WRONG] = ['Spelt right!', 'Nearly: check the accents.', 'Not quite. Try again.'];
const start = (word, language = 'fr', clue) => startWith({ word, clue }, { rules: 'spell', language }, false);
const play = (word, ...tries) => tries.reduce(submit, start(word));

test('there are two tries, and an empty one is free', () => {
  expect(view(play('élève', ' '))).toMatchObject({
    prompt: 'Now spell it',
    message: 'Type a guess first',
    remaining: 2,
  });
  expect(view(play('élève', 'eleve'))).toMatchObject({ stage: 1, message: NEARLY, status: '1 try left' });
  expect(view(play('élève', 'x', 'élève'))).toMatchObject({ outcome: 'won', message: RIGHT });
  const lost = view(play('élève', 'eleve', 'œuf'));
  expect(lost).toMatchObject({ outcome: 'lost', message: 'The word is ÉLÈVE.', status: 'NOT THIS TIME' });
  expect(lost.history.map(({ letters }) => letters.join(''))).toEqual(['ELEVE', 'ŒUF']);
});

test('for a program, the same wrong try counts twice', () => {
  expect(view(play('élève', 'eleve', 'eleve')).outcome).toBe('lost');
});

test('the spelling is that of the first try', () => {
  expect(spellingOf(play('élève', ''))).toBeNull();
  expect(spellingOf(play('élève', 'Élève'))).toEqual({ isRight: true });
  expect(spellingOf(play('élève', ' Eleve ', 'élève'))).toEqual({ isRight: false, typed: 'Eleve' });
  expect(spellingOf(giveUp(play('élève')))).toEqual({ isRight: false });
  expect(spellingOf(['cat', 'cat'].reduce(submit, newGame()))).toBeNull();
});

test('it has no hint, and its clue shows with the word blanked', () => {
  const game = start('chat', 'fr', 'Le chat miaule');
  expect(takeAdvice(uncoverLetter(game), 'Try C')).toBe(game);
  expect(view(game).clue).toBe('Le ___ miaule');
});

test('a game may have it, but nothing may choose it', () => {
  const { options } = newGame({ rules: 'spell' });
  // A reader's own rule set, from the tinkering page, may follow these.
  expect(RULES.slice(0, 3)).toEqual(['classic', 'nine', 'phrase']);
  expect(RULES).not.toContain('spell');
  expect(v.is(GAME, stages.newGame(options))).toBe(true);
  expect(v.is(OPTIONS, options)).toBe(false);
  expect(() => parseOptions(options)).toThrow(Error);
});

test.each([
  ['fr', "l'élève", 'L’élève', RIGHT],
  ['fr', "l'élève", "l'éléve", NEARLY],
  ['fr', "l'élève", 'lélève', WRONG],
  ['fr', 'Ça va ?', 'ça va', RIGHT],
  ['fr', 'cœur', 'coeur', NEARLY],
  ['fr', 'coexister', 'cœxister', NEARLY],
  ['fr', 'cœur', 'cour', WRONG],
  ['da', 'æble', 'aeble', NEARLY],
  ['de', 'Fuß', 'FUSS', NEARLY],
  ['de', 'Fuß', 'Fus', WRONG],
  ['tr', 'ılık', 'ILIK', RIGHT],
  ['tr', 'inek', 'INEK', NEARLY],
  ['en', 'İzmir', 'izmir', RIGHT],
  ['pl', 'łódź', 'lodz', NEARLY],
  ['el', 'ήλιος', 'ΉΛΙΟΣ', RIGHT],
  ['el', 'ήλιος', 'ήλιοσ', WRONG],
  ['ru', 'ёжик', 'ежик', RIGHT],
  ['ru', 'лес', 'лёс', NEARLY],
  ['ru', 'мой', 'мои', WRONG],
  ['he', 'שָׁלוֹם', 'שלום', RIGHT],
  ['he', 'שלום', 'שלומ', WRONG],
  ['ar', 'أَسَد', 'أسد', RIGHT],
  ['ar', 'أسد', 'اسد', WRONG],
  ['en', 'ネコ', 'ねこ', WRONG],
  ['en', 'きって', 'きつて', WRONG],
  ['en', 'किताब', 'कताब', WRONG],
])('in %s, %s written as %s: %s', (language, word, typed, answer) => {
  expect(view(submit(start(word, language), typed)).message).toBe(answer);
});

test.each([
  ['colo(u)r', 'color', true],
  ['colo(u)r', 'colour', true],
  ['colo(u)r', 'colo(u)r', false],
  ['quick; fast', 'fast', true],
  ['quick; fast', 'quick; fast', false],
  ['der Hund, -e', 'der Hund, -e', false],
])('the entry %s is spelt by %s: %s', (word, typed, isRight) => {
  const game = startFromList({ word }, { rules: 'spell', language: 'en', lives: 6 }, true);
  expect(stages.submit(game, typed).message.id === 'spell.right').toBe(isRight);
});

// The oracle compares no text. A word is a list of signs from this table, each with the ways to type it.
// Two lists are the same word if they name the same signs, and nearly so if they name the same bases.
const sign = (base, ...ways) => ({ base, ways });
const SHARED = [sign('-', '-'), sign("'", "'", '’', '´'), sign(' ', ' ', '\u00a0', '  ', ', ', ' ! ')];
const SIGNS = {
  fr: [
    sign('e', 'e', 'E', 'ｅ'),
    sign('e', 'é', 'É', 'e\u0301'),
    sign('e', 'è', 'E\u0300'),
    sign('o', 'o', 'O'),
    sign('oe', 'œ', 'Œ'),
  ],
  de: [sign('s', 's', 'S'), sign('ss', 'ß', 'ẞ'), sign('a', 'a', 'A'), sign('a', 'ä', 'A\u0308')],
  tr: [
    sign('i', 'i', 'İ', 'I\u0307'),
    sign('i', 'ı', 'I'),
    sign('s', 's', 'S'),
    sign('s', 'ş', 'Ş', 's\u0327'),
  ],
  pl: [sign('l', 'l', 'L'), sign('l', 'ł', 'Ł'), sign('z', 'z'), sign('z', 'ż', 'Z\u0307'), sign('z', 'ź')],
  ru: [sign('и', 'и', 'И', 'и\u0301'), sign('й', 'й', 'Й', 'и\u0306'), sign('о', 'о', 'О\u0301')],
  el: [sign('σ', 'σ'), sign('ς', 'ς'), sign('α', 'α', 'Α'), sign('α', 'ά', 'Ά', 'α\u0301')],
  he: [sign('מ', 'מ', 'מַ'), sign('ם', 'ם'), sign('ש', 'ש', 'שָׁ')],
  ar: [sign('ا', 'ا'), sign('أ', 'أ', 'أَ', 'ا\u0654'), sign('ه', 'ه', 'هُ'), sign('ة', 'ة', 'ةٌ')],
};

test.each(Object.keys(SIGNS))('in %s it accepts exactly what the rules say', (language) => {
  const letter = fc.constantFrom(...SIGNS[language]);
  const letters = fc.array(letter, { minLength: 1, maxLength: 3 });
  const word = fc.tuple(letters, fc.constantFrom(...SHARED), letters).map((parts) => parts.flat());
  const typing = fc.record({
    picks: fc.array(fc.nat(59), { minLength: 8, maxLength: 8 }),
    before: fc.constantFrom('', ' ', '¿', '¡'),
    after: fc.constantFrom('', ' ', '.', ' ?', '!'),
  });
  const type = (signs, { picks, before, after }) =>
    before + signs.map(({ ways }, index) => ways[picks[index] % ways.length]).join('') + after;
  const slip = fc.record({ at: fc.nat(6), out: fc.nat(1), put: fc.array(letter, { maxLength: 1 }) });
  const answers = new Set();
  fc.assert(
    fc.property(word, slip, typing, typing, (signs, { at, out, put }, teacher, pupil) => {
      const tried = signs.toSpliced(at, out, ...put);
      // A space at either end is trimmed.
      fc.pre(tried[0].base !== ' ' && tried.at(-1).base !== ' ');
      const isSame = tried.length === signs.length && tried.every((each, index) => each === signs[index]);
      const bases = (some) => some.map(({ base }) => base).join('');
      const answer = isSame ? RIGHT : bases(tried) === bases(signs) ? NEARLY : WRONG;
      answers.add(answer);
      const [right, typed] = [type(signs, teacher), type(tried, pupil)];
      expect(view(submit(start(right, language), typed)).message).toBe(answer);
      expect(align(right, typed, language).some(({ differs }) => differs)).toBe(answer !== RIGHT);
    }),
    RUNS,
  );
  expect([...answers]).toEqual(expect.arrayContaining([RIGHT, WRONG]));
});

test('until the reveal, the view is the same whatever the word', () => {
  const word = fc.string({ unit: fc.constantFrom(...'aéжשب猫1 -'), maxLength: 20 }).map((rest) => `${rest}ω`);
  fc.assert(
    fc.property(fc.constantFrom(...Object.keys(LANGUAGES)), word, (language, secret) => {
      const seen = (each) => [start(each, language), submit(start(each, language), 'zz')].map(view);
      expect(seen(secret)).toEqual(seen('k'));
    }),
    { ...RUNS, numRuns: 100 },
  );
});

test.each(
  Object.entries({
    cs: 'příliš žluťoučký kůň úpěl ďábelské ódy',
    da: 'blåbærgrød idé',
    de: 'größe ärger über',
    el: 'ήλιος προϊόν καΐκι ώρα ένα άλλο ύψος ίδιο',
    en: 'café',
    es: 'pingüino árbol país canción menú bebé año',
    fi: 'pöytä šakki',
    fr: 'œuf ça noël île où à âge élève fête hôtel sûr maïs',
    it: 'città perché è così però più',
    nb: 'blåbær øl kafé',
    nl: 'één ruïne reünie drieën',
    pl: 'zażółć gęślą jaźń',
    pt: 'coração à você avô avó põe água é país útil câmara',
    ru: 'съешь ёжик мой',
    sv: 'åsna äpple öl idé',
    tr: 'kâğıt içöşü',
    uk: 'ґанок їжак є',
    he: 'מלך מים בן כף עץ',
    ar: 'أسد إبرة آلة ماء سؤال بئر على',
  }),
)('the keys of %s spell its words', (language, words) => {
  const keys = view(start('k', language)).keys.map(({ letter }) =>
    letter.toLocaleLowerCase(language).normalize('NFC'),
  );
  expect([...words].filter((letter) => letter !== ' ' && !keys.includes(letter))).toEqual([]);
  expect(new Set(keys).size).toBe(keys.length);
});

test.each([
  ['élève', 'Eleve', '[é|E]l[è|e]ve'],
  ['apple', 'aple', 'ap[p|]le'],
  ['cat', 'cart', 'ca[|r]t'],
  ['cœur', 'coeur', 'c[œ|oe]ur'],
  ['¿Qué tal?', 'quétal', '¿Qué[ |]tal?'],
  ['ήλιος', 'ΗΛΙΟΣ', '[ή|Η]λιος'],
])('%s is lined up with %s', (word, typed, expected) => {
  const marked = align(word, typed, 'en').map((piece) =>
    piece.differs ? `[${piece.right}|${piece.typed}]` : piece.right,
  );
  expect(marked.join('')).toBe(expected);
});
