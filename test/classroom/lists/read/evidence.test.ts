import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readList } from '../../../../src/classroom/lists/index.ts';
import { makePreview } from '../../../../src/classroom/lists/read/reading.ts';
import { lookUpColumnName } from '../../../../src/classroom/lists/read/header.ts';
import cases from './cases.json' with { type: 'json' };
import fresh from './fresh.json' with { type: 'json' };
import lists from './lists.json' with { type: 'json' };

const brief = (entries) => entries.map(({ word, clue }) => (clue ? `${word}=${clue}` : word)).join('|');
const PETS = 'cat=it purrs|dog=it barks';

/** `Montag;Monday` above lower-case rows looks just like column names. */
const isAmbiguous = ({ input, mayWarn }) => mayWarn || input?.startsWith('Montag;Monday');
const all = [...cases, ...lists, ...fresh];

test.each(all.filter(isAmbiguous))('$kind: right, or one click away', async ({ input, entries }) => {
  const { isUnsure, alternatives } = await makePreview({ input, chosen: {} });
  const choices = [{}, ...(isUnsure ? alternatives.map(({ chosen }) => chosen) : [])];
  const readings = await Promise.all(choices.map((chosen) => readList(input, chosen)));
  expect(readings.map((reading) => reading.entries)).toContainEqual(entries);
});

test.each(all.filter((one) => !isAmbiguous(one)))('$kind', async ({ input, base64, encoding, entries }) => {
  const saved = input ? [input, Buffer.from(`\ufeff${input.replace(/\r?\n/g, '\r\n')}\r\n`, 'utf16le')] : [];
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
  ['English meaning,French word\ncat,chat\ndog,chien', 'chat=cat|chien=dog'],
  ['Week,Spelling word\n1,cat\n2,dog', 'cat|dog'],
  ['Week 1\ncat, dog, owl\nWeek 2\nhen, pig, cow', 'cat|dog|owl|hen|pig|cow'],
  [
    'être;to be\nparler;to speak\nmanger;to eat\naimer;to love\njouer;to play',
    'être=to be|parler=to speak|manger=to eat|aimer=to love|jouer=to play',
  ],
  [
    'apple - яблоко\npear-груша\nplum -слива\nice cream мороженое',
    'apple=яблоко|pear=груша|plum=слива|ice cream=мороженое',
  ],
  ['cat      chat\nhedgehog hérisson\ndog      chien', 'cat=chat|hedgehog=hérisson|dog=chien'],
  ['१. कलम\n२. किताब', 'कलम|किताब'],
  ['①りんご\n②みかん', 'りんご|みかん'],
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
  ['hund-dog\nkatt-cat\nhäst-horse\nfisk-fish', 'hund=dog|katt=cat|häst=horse|fisk=fish', /hyphen/],
  ['Pets\ncat\ndog', 'Pets|cat|dog', /may be a title/],
])('reads %j, and says what it guessed', async (text, expected, warning) => {
  const { entries, warnings } = await readList(text);
  const guesses = warnings.filter((text) => !text.includes('is not used'));
  expect([brief(entries), guesses]).toEqual([expected, [expect.stringMatching(warning)]]);
});

test.each([
  ['chat;m;cat\nvache;f;cow\nchien;m;dog', 'chat=cat|vache=cow|chien=dog', '2'],
  ['chat,m\nvache,f', 'chat|vache', '2'],
  ['der\tHund\tdog\ndie\tKuh\tcow', 'Hund=dog|Kuh=cow', '1'],
  ['cat\t/kæt/\tit purrs\ndog\t/dɒg/\tit barks', PETS, '2'],
  ['No,Word,Clue,Notes\n1,cat,it purrs,easy\n2,dog,it barks,', PETS, 'Notes'],
  ['Word\tClue\ncat\tit purrs\tstray\ndog\tit barks', PETS, '3'],
  ['cat\tThe cat sat down\tKatze\ndog\tMy dog is old\tHund', 'cat=Katze|dog=Hund', '2'],
])('reads %j, and names the column that it leaves', async (text, expected, name) => {
  const { entries, warnings } = await readList(text);
  expect([brief(entries), warnings.at(-1)]).toEqual([expected, `This column is not used: ${name}`]);
});

test('an unused column leaves no doubt, and one of numbers or of Anki’s is not named', async () => {
  const read = (input) => makePreview({ input, chosen: {} });
  expect(await read('Word,Clue,Notes\ncat,it purrs,easy')).toMatchObject({ isUnsure: false, warnings: [{}] });
  expect((await read('No,Word\n7,cat\n9,dog')).warnings).toEqual([]);
  expect((await read('#separator:tab\n#tags column:3\ncat\tit purrs\tpets')).warnings).toEqual([]);
});

test('finds a clue in a far column', async () => {
  const gap = ','.repeat(60);
  expect(brief((await readList(`cat${gap}it purrs\ndog${gap}it barks`)).entries)).toBe(PETS);
});

test.each([
  ['Semana 3\ncat\ndog', 'cat|dog', 'Semana 3|cat|dog'],
  ['Pets\ncat\ndog', 'Pets|cat|dog', 'cat|dog'],
  ['cat (pet)\nowl (bird)', 'cat=pet|owl=bird', 'cat (pet)|owl (bird)'],
  ['cat\nKatze\n\ndog\nHund', 'cat|Katze|dog|Hund', 'cat=Katze|dog=Hund'],
  ['cat\n  pet\nowl\n  bird', 'cat=pet|owl=bird', 'cat|pet|owl|bird'],
  ['cat,Katze,chat\ndog,Hund,chien', 'cat=Katze|dog=Hund', 'cat=chat|dog=chien'],
  ['pets,cat,it purrs\npets,dog,it barks', PETS, 'pets=cat|pets=dog'],
])('is unsure of %j, and offers the other reading', async (input, first, other) => {
  const { lines, isUnsure, alternatives } = await makePreview({ input, chosen: {} });
  const offered = await readList(input, alternatives[0]?.chosen);
  expect([brief(lines.map(({ entry }) => entry)), isUnsure, brief(offered.entries)]).toEqual([
    first,
    true,
    other,
  ]);
});

test('knows "word" and "clue" in every catalogue, and languages by their names in others', () => {
  for (const file of readdirSync('src/classroom/messages').filter((name) => name.endsWith('.json'))) {
    const read = (folder) => JSON.parse(readFileSync(`${folder}/messages/${file}`, 'utf8'));
    const catalogue = { ...read('src'), ...read('src/classroom') };
    const ids = ['table.word', 'reading.words', 'clue.label', 'reading.clues'];
    const kinds = ids.map((id) => lookUpColumnName(catalogue[`dialog.${id}`])?.kind);
    expect([file, ...kinds]).toEqual([file, 'word', 'word', 'clue', 'clue']);
  }
  expect(['Niemiecki', 'немецкий', 'ドイツ語'].map((name) => lookUpColumnName(name)?.meaning)).toEqual([
    'de',
    'de',
    'de',
  ]);
});

test.each([
  'Year 3 words\nWoche 1\nWord\tClue\ncat\t\ndog\t\nWoche 2\nWord\tClue\nowl\t',
  '# Our words\n# Woche 1\ncat\ndog\n# Woche 2\nowl',
  '# Our spelling\nWoche 1\ncat\ndog\nWoche 2\nowl',
  'Woche 1\tWoche 2\ncat\towl\ndog\t',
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

test('names units by the lines above their column names, though every noun has a capital', async () => {
  const table = (name, rows) => `${name}\nDeutsch\tEnglisch\n${rows}\n`;
  const text = `Wortschatz\n${table('Tiere', 'Hund\tdog\nKuh\tcow')}${table('Essen', 'Brot\tbread')}`;
  expect((await readList(text)).groups?.map(({ name }) => name)).toEqual(['Tiere', 'Essen']);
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
