import fc from 'fast-check';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { tidy } from '../../../../src/game/letters/text.ts';
import { makeCsv, readList } from '../../../../src/classroom/lists/index.ts';
import { checkEntries } from '../../../../src/modes/teams/playable.ts';
import { makePreview } from '../../../../src/classroom/lists/read/reading.ts';
import { inEnglish } from '../../../../src/classroom/messages/english.ts';
import { runs, slow } from '../../../seed.ts';

const WORDS = [{ word: 'cat' }, { word: 'ice cream' }, { word: 'well-known' }];
const PAIRS = [
  { word: 'cat', clue: 'small, furry' },
  { word: 'dog', clue: 'it barks' },
];
const entriesOf = async (input, choices) => (await readList(input, choices)).entries;

test.each([
  'cat\nice cream\nwell-known',
  'cat\r\nice cream\r\nwell-known\r\n',
  'cat\rice cream\rwell-known',
  'cat\n\nice cream\n\nwell-known',
  'cat\n\nice cream\nwell-known',
  'cat, ice cream, well-known',
  'cat;ice cream;well-known;',
  'cat、ice cream、well-known',
  'Week 3:\ncat, ice cream, well-known',
  '1. cat\n2) ice cream\na) well-known',
  '1.\tcat\n2.\tice cream\n3.\twell-known',
  '•\tcat\n- ice cream\n  * well-known',
  'Animals and things\n1. cat\n2. ice cream\n3. well-known',
  'Animals\n\ncat\nice cream\nwell-known',
  '# Week 3\n\n- cat\n\n## Harder\n- ice cream\n- well-known\n---',
  'Animals\ncat, ice cream, well-known',
  '```text\ncat\nice cream\nwell-known\n```',
  'Word\ncat\nice cream\nwell-known',
  'cat,,\nice cream,,\nwell-known,,',
  '\tcat\t\n\tice cream\t\n\twell-known\t',
  '1\tcat\n1\tice cream\n2\twell-known',
  '"cat"\n"ice cream"\n"well-known"',
])('reads the words of %j', async (text) => {
  expect(await entriesOf(text)).toEqual(WORDS);
});

test.each([
  'cat - small, furry\ndog - it barks',
  'cat – small, furry\ndog: it barks',
  'cat\u00a0-\u00a0small, furry\ndog - it barks',
  'cat = small, furry\ndog=it barks',
  '- cat - small, furry\n- dog - it barks',
  '- **cat**: small, furry\n- **dog**: it barks',
  '1.\tcat: small, furry\n2.\tdog: it barks',
  'cat\tsmall, furry\ndog\tit barks',
  'cat  ;small, furry  \ndog;  it barks',
  'cat,"small, furry"\ndog,it barks',
  'cat, "small, furry"\ndog, "it barks"',
  'cat,small, furry\ndog,it barks',
  'cat,"small,\nfurry"\ndog,it barks',
  'Animals\ncat,"small, furry"\ndog,it barks',
  'sep=;\ncat;small, furry\ndog;it barks',
  'Term\tDefinition\ncat\tsmall, furry\ndog\tit barks',
  '"Clue","Word"\n"small, furry","cat"\n"it barks","dog"',
  'Lesson;Wort;;Bedeutung;Notes\n1;cat;;small, furry;x\n2;dog;;it barks;y',
  '1,cat,,"small, furry"\n1,dog,,it barks',
  'Pets of the week,,\n,,\nword,clue,\ncat,"small, furry",\ndog,it barks,',
  '| Word | Clue |\n| --- | --- |\n| cat | small, furry |\n| dog | it barks |',
  'cat\tsmall, furry;dog\tit barks',
  '#separator:tab\n#html:true\n#guid column:1\n#deck column:2\n#tags column:5\n"#a1"\tPets\t<b>cat</b>[sound:c.mp3]\t"small,<br>\nfurry"\tx\n- b\tPets\tdog\tit&nbsp;barks\t',
  '#separator:Semicolon\n#html:false\ncat;small, furry\ndog;it barks',
])('reads the words and clues of %j', async (text) => {
  expect(await entriesOf(text)).toEqual(PAIRS);
});

test.each([
  ['Hello, world\ngood morning\nsee you', ['Hello, world', 'good morning', 'see you']],
  ['1. FC Köln\nReal Madrid\nAjax', ['1. FC Köln', 'Real Madrid', 'Ajax']],
  ['"Hello" she said\n"unclosed\ncat', ['"Hello" she said', '"unclosed', 'cat']],
  ['word - a unit of language\nbird - it flies', ['word', 'bird']],
  ['bird\nword\nheard', ['bird', 'word', 'heard']],
  ['cat\ndog - it barks\nowl\nhen', ['cat', 'dog', 'owl', 'hen']],
  ['<b>cat</b>\n&amp;', ['<b>cat</b>', '&amp;']],
  ['ice cream\ncat\ndog', ['ice cream', 'cat', 'dog']],
  ['你好，世界\n猫\n狗', ['你好，世界', '猫', '狗']],
  ['cat,a small pet', ['cat']],
])('takes %j at its word', async (text, words) => {
  const { entries, skipped } = await readList(text);
  expect([entries.map(({ word }) => word), skipped]).toEqual([words, []]);
});

test('gives the line and the reason for all that it skips', async () => {
  const text = `Pets\n\nword,clue\ncat,"two\nlines"\n,orphan\n# Big\n${'x'.repeat(121)},long\ndog,`;
  const { entries, skipped } = await readList(text);
  expect(entries).toEqual([{ word: 'cat', clue: 'two lines' }, { word: 'dog' }]);
  expect(skipped.map(({ line, reason }) => [line, reason])).toEqual([
    [1, 'A title'],
    [3, 'Column names'],
    [6, 'There is no word on this line'],
    [7, 'A heading'],
    [8, 'That is too long: the limit is 120 characters'],
  ]);
});

test('choices overrule its guesses', async () => {
  expect(await entriesOf('a;b\nc;d', { wordColumn: 1, clueColumn: 0 })).toEqual([
    { word: 'b', clue: 'a' },
    { word: 'd', clue: 'c' },
  ]);
  expect(await entriesOf('cat ~~ pet', { separator: '~~' })).toEqual([{ word: 'cat', clue: 'pet' }]);
  expect(await entriesOf('a, b\nc, d', { separator: 'none' })).toEqual([{ word: 'a, b' }, { word: 'c, d' }]);
  expect(await entriesOf('word\nbird', { hasTop: false })).toHaveLength(2);
  expect(await entriesOf('pets\ncat', { hasTop: true })).toEqual([{ word: 'cat' }]);
});

describe('files', () => {
  const text = 'l’été\ncœur';
  test.each([
    ['UTF-8', Buffer.from(text)],
    ['UTF-8 with a mark', Buffer.from(`\ufeff${text}`)],
    ['UTF-16LE', Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['UTF-16BE', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
    ['Windows-1252', Buffer.from('l\x92\xe9t\xe9\nc\x9cur', 'latin1')],
  ])('reads %s', async (_, bytes) => {
    expect(await entriesOf(bytes)).toEqual([{ word: 'l’été' }, { word: 'cœur' }]);
  });

  test('one broken byte costs one line, and is reported', async () => {
    const { entries, skipped } = await readList(
      Buffer.concat([Buffer.from('\ufeff' + 'été\n'.repeat(20) + 'ca'), Buffer.of(0xff)]),
    );
    expect([entries.length, skipped]).toMatchObject([20, [{ line: 21 }]]);
  });

  const tenThousand = Array.from({ length: 10_000 }, (_, index) => `word${index}`).join('\n');

  test('takes 10,000 entries', async () => {
    expect(await entriesOf(tenThousand)).toHaveLength(10_000);
  });

  test.each([
    ['a PDF', Buffer.from('%PDF-1.7\n'), /PDF.*paste/],
    ['a PNG', Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'), /image/],
    ['a JPEG', Buffer.of(0xff, 0xd8, 0xff, 0xe0), /image/],
    ['a .doc', Buffer.of(0xd0, 0xcf, 0x11, 0xe0), /Word or Excel/],
    ['binary data', new Uint8Array(500), /not text/],
    ['nothing', ' \n', /empty/],
    ['only headings', '# Pets', /No words.*heading/],
    ['10,001 entries', `${tenThousand}\nlast`, /10,000/],
    ['a million lines', 'a\n'.repeat(1e6), /10,000/],
    ...slow(['a million words on a line', 'a,'.repeat(1e6), /10,000/]),
    ['an unclosed quote above quoted lines', `"a\n${'"b" c\n'.repeat(8e5)}`, /10,000/],
    ['6 MB', new Uint8Array(6e6), /5 MB/],
    ['6 MB in 3 million characters', 'é'.repeat(3e6), /5 MB/],
  ])('refuses %s, with the cause', async (_, input, cause) => {
    await expect(readList(input)).rejects.toThrow(cause);
  });

  test('any bytes give entries or a message, never a crash', async () => {
    const listLike = fc
      .string({ unit: fc.constantFrom(...'ab1.#:-=,;|" \t\n'), size: 'medium' })
      .map((text) => Buffer.from(text));
    await fc.assert(
      fc.asyncProperty(fc.oneof(fc.uint8Array({ size: 'medium' }), listLike), async (bytes) => {
        const outcome = await readList(bytes).then(
          ({ entries }) => `${entries.length} entries`,
          (error) => `${error.name}: ${error.message}`,
        );
        expect(outcome).toMatch(/^[1-9]\d* entries$|^Error: (This|No words)/);
      }),
      runs(600),
    );
  });
});

describe('exports', () => {
  const awkward = fc.constantFrom(
    ...'=+-@\'";,#|:*1.a \t',
    'word',
    'clue',
    '- ',
    '<b>',
    '**',
    'Week 1',
    '{{c1::a}}',
    '(b)',
    '[sound:',
  );
  const cell = fc
    .oneof(fc.string({ unit: awkward }), fc.string({ unit: 'grapheme' }))
    .map(tidy)
    .filter((text) => text !== '' && !text.includes('\ufffd'));
  const lists = fc.array(
    fc.tuple(cell, fc.option(cell)).map(([word, clue]) => (clue === null ? { word } : { word, clue })),
    { minLength: 1 },
  );

  test('read back the same', async () => {
    await fc.assert(
      fc.asyncProperty(lists, async (entries) => {
        expect(await entriesOf(Buffer.from(makeCsv(entries)))).toEqual(entries);
      }),
      runs(1000),
    );
  });

  const resave = (csv, delimiter) => Papa.unparse(Papa.parse(csv.trim()).data, { delimiter });

  test('keep name, language and literal entries, also when a spreadsheet saves them again', async () => {
    await fc.assert(
      fc.asyncProperty(lists, cell, fc.constantFrom(null, ',', ';', '\t'), async (list, name, delimiter) => {
        const entries = list.map((entry, index) => (index % 2 ? { ...entry, literal: true } : entry));
        const csv = makeCsv(entries, { name, language: 'es' });
        const { skipped: _, ...read } = await readList(Buffer.from(delimiter ? resave(csv, delimiter) : csv));
        expect(read).toEqual({ entries, name, language: 'es', warnings: [] });
      }),
      runs(500),
    );
  });

  test('start no cell like a formula', () => {
    expect(makeCsv([{ word: '=1+1', clue: '@x;-2' }, { word: "'+a" }])).toBe(
      '\ufeffword,clue\r\n"\'=1+1","\'@x;\'-2"\r\n"\'\'+a",""\r\n',
    );
  });
});

test('says why a match would leave an entry out', () => {
  const entries = ['plant', 'apple', 'PLANT'].map((word) => ({ word }));
  expect(
    checkEntries(entries, { rules: 'nine', language: 'en' }).map((refusal) => refusal && inEnglish(refusal)),
  ).toEqual([
    null,
    'A letter can appear only once in the word: P is repeated',
    'This word is already in the list',
  ]);
});

test('a preview holds messages as data, and no English', async () => {
  const request = { chosen: {}, input: '# Pets\n---\nWord,Clue\ncat,pet' };
  expect((await makePreview(request)).skipped).toEqual([
    { line: 1, text: '# Pets', reason: { id: 'list.skipped.heading' } },
    { line: 2, text: '---', reason: { id: 'list.skipped.ruledLine' } },
    { line: 3, text: 'Word,Clue', reason: { id: 'list.skipped.columnNames' } },
  ]);
  await expect(makePreview({ ...request, input: '%PDF-1.7' })).rejects.toHaveProperty('reason', {
    id: 'list.file.pdf',
  });
});
