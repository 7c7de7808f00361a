import { expect, test } from 'vitest';
import { makeCsv, readList } from '../../../../src/classroom/lists/index.ts';
import { makePreview } from '../../../../src/classroom/lists/read/reading.ts';
import { checkEntries } from '../../../../src/modes/teams/playable.ts';

const brief = (entries) => entries.map(({ word, clue }) => (clue ? `${word}=${clue}` : word)).join('|');
const toLines = (text) => text.replace(/[|=]/g, '\n');

/** What is read after a press on the button that the warning offers. */
async function readOtherwise(input, warning) {
  const { warnings, alternatives, isUnsure } = await makePreview({ input, chosen: {} });
  expect([isUnsure, warnings.at(-1)?.id]).toEqual([true, warning]);
  return readList(input, alternatives.at(-1).chosen);
}

test.each([
  'window=Fenster|kitchen=Küche|garden=Garten|roof=Dach|stairs=Treppe',
  'dog=perro|cat=gato|bread=pan|milk=leche|cheese=queso|egg=huevo|chair=silla',
  'fenêtre=window|école=school|frère=brother|thé=tea|été=summer|lait=milk',
  'dog=le chien|cat=le chat|cow=la vache',
  'water=water|apple=appel|book=boek|house=huis|chair=stoel|milk=melk',
])('lines that alternate as in %s are a click away from pairs', async (pairs) => {
  for (const title of ['', 'My new words\n', 'Vocabulary\n', 'Unit 3\n', '# Home\n', 'Home\n\n']) {
    const { entries } = await readOtherwise(title + toLines(pairs), 'list.warning.maybePairs');
    expect([title, brief(entries)]).toEqual([title, pairs]);
  }
});

test.each([
  'harbour|island|journey|knuckle|lantern|meadow',
  'night|light|sight|might|fight|right|tight|bright',
  'Montag|Dienstag|Mittwoch|Donnerstag|Freitag|Samstag',
  'cat|ice cream|dog|owl|hot dog|hen',
  'How are you?|I am fine, thanks.|See you next week.|goodbye',
  'cat|dog|a piece of cake|owl|to look after sb.',
])('has no doubt about %s', async (words) => {
  const { entries, warnings } = await readList(toLines(words));
  expect([brief(entries), warnings]).toEqual([words, []]);
});

test.each([
  ['Unit 1\ncat\nKatze\nUnit 2\ndog\nHund', {}, 'cat=Katze|dog=Hund'],
  ['Unit 1\ncat\nKatze\ndog\nHund', { hasTop: true }, 'cat=Katze|dog=Hund'],
  ['Tiere\nKatze\ncat\nHund\ndog', {}, 'Katze=cat|Hund=dog'],
  ['Katze\ncat\n\nHund\ndog', {}, 'Katze=cat|Hund=dog'],
  ['Katze\ncat\nHund', { hasTop: false }, 'Katze=cat|Hund'],
  ['Katze\n  cat\nHund', {}, 'Katze=cat|Hund'],
  ['1. Katze\ncat\n2. Hund', {}, 'Katze=cat|Hund'],
])('pairs %j, with %j, but no title or heading', async (input, chosen, expected) => {
  expect(brief((await readList(input, { ...chosen, pairLines: true })).entries)).toBe(expected);
});

test.each([
  ['timid|brisk|vivid|@|hollow|meek|sturdy', 'She gave a vivid account of the storm that night.'],
  ['timid|brisk|vivid|hollow|@', 'Learn these by Friday!'],
  ['der Hund|die Katze|@|das Pferd', 'der Hund schläft gern unter dem Tisch'],
  ['猫|犬|鳥|@|魚', '猫が好きです。'],
])('in %s, names the sentence %s, and leaves it out on request', async (words, sentence) => {
  const input = toLines(words).replace('@', sentence);
  const read = await readList(input);
  expect([brief(read.entries), read.warnings]).toEqual([
    words.replace('@', sentence),
    [expect.stringContaining(sentence)],
  ]);
  const { entries, skipped, warnings } = await readOtherwise(input, 'list.warning.sentence');
  expect([brief(entries), warnings]).toEqual([words.replace('|@', ''), []]);
  expect(skipped).toMatchObject([{ text: sentence, reason: 'A sentence' }]);
});

test.each([
  ['words', 'it purrs '.repeat(50).trim(), `${'it purrs '.repeat(33)}it…`],
  ['no spaces', '猫'.repeat(301), `${'猫'.repeat(299)}…`],
  ['emoji', '👍🏽'.repeat(301), `${'👍🏽'.repeat(299)}…`],
])('a long clue of %s loses its end, and its word is played', async (_, clue, start) => {
  const { entries, warnings } = await readList(`dog\tit barks\ncat\t${clue}`);
  expect(entries[1]).toEqual({ word: 'cat', clue: start });
  expect(warnings).toEqual(['Clues of more than 300 characters were cut short: cat']);
  expect(checkEntries(entries, { rules: 'classic', language: 'en' })).toEqual([null, null]);
});

test('a clue at the limit stays whole, and so does any in an export', async () => {
  const entries = [{ word: 'cat', clue: 'x'.repeat(300) }];
  expect(await readList(`cat\t${entries[0].clue}`)).toMatchObject({ entries, warnings: [] });
  const saved = [{ word: 'cat', clue: 'x'.repeat(400) }];
  expect(await readList(makeCsv(saved, { name: 'Pets' }))).toMatchObject({ entries: saved, warnings: [] });
});
