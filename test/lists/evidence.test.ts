import { expect, test } from 'vitest';
import { readList } from '../../src/lists/index.ts';
import { makePreview } from '../../src/lists/read/preview.ts';
import cases from './cases.json' with { type: 'json' };

const brief = (entries) => entries.map(({ word, clue }) => (clue ? `${word}=${clue}` : word)).join('|');
const PETS = 'cat=it purrs|dog=it barks';

test.each(cases)('$kind', async ({ input, base64, encoding, entries }) => {
  const saved = input ? [input, Buffer.from(`\ufeff${input.replaceAll('\n', '\r\n')}\r\n`, 'utf16le')] : [];
  for (const source of base64 ? [Buffer.from(base64, 'base64')] : saved) {
    expect((await readList(source, { encoding })).entries).toEqual(entries);
  }
});

test.each([
  ...['::', ' -> ', ' ~ ', '→', ' ## ', '***', ' ... ', '    ', ' -', '—', '||', '@'].map((between) => [
    `cat${between}it purrs\ndog${between}it barks`,
    PETS,
  ]),
  ['1: cat: it purrs\n2: dog: it barks', PETS],
  ['1.cat - it purrs\n2.dog - it barks', PETS],
  ['[1] cat = it purrs\n[2] dog = it barks', PETS],
  ['1 cat\n2 dog\n3 owl', 'cat|dog|owl'],
  ['A. cat\nB. dog', 'cat|dog'],
  ['I. cat\nII. dog\nIII. owl', 'cat|dog|owl'],
  ['A. A. Milne\nB. B. King\nC. S. Lewis', 'A. A. Milne|B. B. King|C. S. Lewis'],
  ['E. Nesbit\nJ. Verne', 'E. Nesbit|J. Verne'],
  ['101 Dalmatians\n12 Angry Men', '101 Dalmatians|12 Angry Men'],
  ['1. **cat** it purrs\n2. **dog** it barks', PETS],
  ['| Word | Clue |\n|---|---|\n| `cat` | *it purrs* |\n| __dog__ | it barks |', PETS],
  ['der Hund, -e\ndie Lampe, -n', 'der Hund, -e|die Lampe, -n'],
  ['die Lampe (-n)\nbright (adj.)\nto run (away)', 'die Lampe (-n)|bright (adj.)|to run (away)'],
  ['sofa/couch\nel/la pianista', 'sofa/couch|el/la pianista'],
  ['chat;m;cat\nvache;f;cow\nchien;m;dog', 'chat=cat|vache=cow|chien=dog'],
  ['chat,m\nvache,f', 'chat|vache'],
  ['der\tHund\tdog\ndie\tKuh\tcow', 'Hund=dog|Kuh=cow'],
  ['cat\t/kæt/\tit purrs\ndog\t/dɒg/\tit barks', PETS],
  ['English meaning,French word\ncat,chat\ndog,chien', 'chat=cat|chien=dog'],
  ['Week,Spelling word\n1,cat\n2,dog', 'cat|dog'],
  ['Week 1\ncat, dog, owl\nWeek 2\nhen, pig, cow', 'cat|dog|owl|hen|pig|cow'],
  ['ice_cream\nhot_dog', 'ice_cream|hot_dog'],
  ['front\nback\nside', 'front|back|side'],
  ['word\nwork\nworld', 'word|work|world'],
  ['Unit 1: Pets\ncat - it purrs\nUnit 2: More\ndog - it barks', PETS],
  ['cat,it purrs;dog,it barks;', PETS],
  ['cat,it purrs;\ndog,it barks;', PETS],
  ['cat\tit purrs; a "pet";dog\tit barks;owl\tit hoots', 'cat=it purrs; a "pet"|dog=it barks|owl=it hoots'],
  ['#separator:comma\n#columns:Back,Front\nit purrs,cat\nit barks,dog', PETS],
  ['{{c1::cat::pet}}\tit {{c2::purrs}}\n{{c1::dog}}\tit barks', PETS],
  ['#html:true\n<ruby>猫<rp>(</rp><rt>ねこ</rt><rp>)</rp></ruby>\tcat\n犬[いぬ]\tdog', '猫=cat|犬=dog'],
])('reads %j with no need to warn', async (text, expected) => {
  const { entries, warnings } = await readList(text);
  expect([brief(entries), warnings]).toEqual([expected, []]);
});

test.each([
  ['cat (it purrs)\ndog (it barks)', PETS, /brackets/],
  [
    'chat [cat, puss]\nchien [dog]\nvache (f)\nâne [ass]',
    'chat=cat, puss|chien=dog|vache (f)|âne=ass',
    /brackets/,
  ],
  ['cat / it purrs\ndog / it barks', PETS, /slash/],
  ['cat\n  it purrs\ndog\n  it barks', PETS, /second line/],
  ['Pets\n\n1. cat\nit purrs\n2. dog\nit barks', PETS, /second line/],
  [
    'cat\nA small, furry pet\ndog\nIt barks at you',
    'cat=A small, furry pet|dog=It barks at you',
    /second line/,
  ],
  ['cat\nKatze\n\ndog\nHund', 'cat|Katze|dog|Hund', /twos/],
  ['Eläin,Selitys\ncat,it purrs\ndog,it barks', PETS, /"Eläin,Selitys"/],
  ['Pets\ncat\ndog\n\nBirds\nowl\nhen', 'cat|dog|owl|hen', /"Pets" and 1 more line/],
  ['- cat\n- dog\n\nLearn these by Friday.\n\n- owl\n\nGood luck!', 'cat|dog|owl', /Friday/],
  ['Pets\n- cat\n- dog\nBirds\n- owl', 'cat|dog|owl', /"Pets"/],
  ['Week 1: a, b, c\nWeek 2: d, e, f', 'a, b, c|d, e, f', /several words/],
  ['Unit,Meaning\n1,pet\n2,bird', '1=pet|2=bird', /columns/],
  ['pets,cat,it purrs\npets,dog,it barks', PETS, /columns/],
])('reads %j, and says what it guessed', async (text, expected, warning) => {
  const { entries, warnings } = await readList(text);
  expect([brief(entries), warnings]).toEqual([expected, [expect.stringMatching(warning)]]);
});

test.each([
  'Woche 1\ncat\ndog\nWoche 2\nowl',
  '# Spelling\n## Woche 1\nShort ones\n1. cat\n2. dog\n## Woche 2\n1. owl',
  'Unit,Word\nWoche 1,cat\nWoche 1,dog\nWoche 2,owl',
  'Unit\tWord\nWoche 1\tcat\n\tdog\nWoche 2\towl',
])('finds the groups of %j', async (text) => {
  const { groups } = await readList(text);
  expect(groups?.map(({ name, entries }) => `${name}: ${brief(entries)}`)).toEqual([
    'Woche 1: cat|dog',
    'Woche 2: owl',
  ]);
});

test('gives no groups, name or language where there are none', async () => {
  expect(Object.keys(await readList('# Pets\ncat\ndog'))).toEqual(['entries', 'skipped', 'warnings']);
});

test('pairs lines, or leaves them, when told to', async () => {
  expect(brief((await readList('cat\nit purrs\ndog\nit barks\nowl', { pairLines: true })).entries)).toBe(
    `${PETS}|owl`,
  );
  expect((await readList('cat\n  it purrs\ndog\n  it barks', { pairLines: false })).entries).toHaveLength(4);
});

test.each([
  ['windows-1252', '636166e9', 'café'],
  ['windows-1250', 'bff3b377', 'żółw'],
  ['windows-1251', 'eaeef8eae0', 'кошка'],
  ['windows-1253', 'e3dcf4e1', 'γάτα'],
  ['windows-1254', '6b75fe', 'kuş'],
  ['windows-1255', 'e7fae5ec', 'חתול'],
  ['windows-1256', 'ded8c9', 'قطة'],
  ['macintosh', '6361668e', 'café'],
])('warns of a file in %s, and offers it by its look', async (_, hex, word) => {
  const input = Buffer.from(hex, 'hex');
  const { encodings, warnings } = await makePreview({ input, chosen: {} });
  expect(warnings).toEqual([{ id: 'list.warning.notUnicode' }]);
  expect(new Set(encodings.map(({ sample }) => sample)).size).toBe(encodings.length);
  const { encoding } = encodings.find(({ sample }) => sample === word) ?? {};
  expect((await readList(input, { encoding })).entries).toEqual([{ word }]);
});

test('names an encoding that does not exist', async () => {
  await expect(readList(Buffer.from('cat'), { encoding: 'morse' })).rejects.toThrow(/"morse"/);
});
