import { expect, test } from 'vitest';
import { readList } from '../../../../src/classroom/lists/index.ts';

const brief = (entries) => entries.map(({ word, clue }) => (clue ? `${word}=${clue}` : word)).join('|');
const read = async (text, chosen) => brief((await readList(text, chosen)).entries);
const PETS = 'cat=it purrs|dog=it barks|owl=it hoots';
const marked = (marks, words) => words.map((word, at) => marks[at] + word).join('\n');

test.each([...'•-*+–>#~=→★◆・\uf0d8', '🔹', '✔️', '->', '➜ ', '> ', '# ', '★\t', '  •', '\u200f-'])(
  '%j before every line is a bullet',
  async (mark) => {
    const marks = [mark, mark, mark];
    expect(await read(marked(marks, ['Tisch', 'Stuhl', 'Bett']))).toBe('Tisch|Stuhl|Bett');
    expect(await read(marked(marks, ['cat - it purrs', 'dog - it barks', 'owl - it hoots']))).toBe(PETS);
  },
);

test.each([
  'أ. |ب. |ج. |د. |هـ. ',
  'أ- |ب- |ت- |ث- |ج- ',
  'أ - |ب - |ج - |د - |ه - ',
  'א. |ב. |ג. |ד. |ה. ',
  'а) |б) |в) |г) |д) ',
  'Г. |Д. |Е. |Ж. |З. ',
  'γ. |δ. |ε. |στ. |ζ. ',
  '가. |나. |다. |라. |마. ',
  'ア．|イ．|ウ．|エ．|オ．',
  '一、|二、|三、|四、|五、',
  '(क) |(ख) |(ग) |(घ) |(ङ) ',
  'a.|b.|c.|d.|e.',
  'ⓐ|ⓑ|ⓒ|ⓓ|ⓔ',
  'I. |II. |III. |IV. |V. ',
  '8.|9.|10.|11.|12.',
])('%j is numbering', async (marks) => {
  const words = ['قلم', 'باب', 'بيت', 'كتاب', 'شمس'];
  expect(await read(marked(marks.split('|'), words))).toBe(words.join('|'));
});

test.each([
  ['Week 1\n•cat\n•dog\nWeek 2\n•owl\n•hen', 'cat|dog|owl|hen'],
  ['Our pets\n\n-cat\n-dog\n-owl', 'cat|dog|owl'],
  ['Done\tWord\tClue\n★\tcat\tpet\n★\towl\tbird', 'cat=pet|owl=bird'],
  ['Word\tClue\n1.\tcat\tpet\n2.\towl\tbird', 'cat=pet|owl=bird'],
  ['•Tisch\n◦Stuhl\n•3D-Drucker', 'Tisch|Stuhl|3D-Drucker'],
  ['물- water\n집- house\n책- book', '물=water|집=house|책=book'],
  ['-ness\n-less\n-ful\nre-\nun-', '-ness|-less|-ful|re-|un-'],
  ['¿Qué?\n¿Cómo?\n¿Dónde?', '¿Qué?|¿Cómo?|¿Dónde?'],
  ['(to) go\n(to) be\n(to) see', '(to) go|(to) be|(to) see'],
  ['α - alpha\nβ - beta\nγ - gamma', 'α=alpha|β=beta|γ=gamma'],
  ['א - alef\nב - bet\nג - gimel', 'א=alef|ב=bet|ג=gimel'],
  ['А. Пушкин\nЛ. Толстой\nН. Гоголь', 'А. Пушкин|Л. Толстой|Н. Гоголь'],
])('tells marks from words in %j', async (text, expected) => {
  expect(await read(text)).toBe(expected);
});

const ROWS = ['cat | it purrs', 'dog | it barks', 'owl | it hoots'];
const table = (names, rows) => [names, '--- | :-:', ...rows].map((row) => `| ${row} |\n`).join('');

test.each([
  table('eläin | selitys', ROWS),
  `eläin | selitys\n-|-\n${ROWS.join('\n')}\n\nThat is all`,
  `${table('a | b', ROWS.slice(0, 1))}\nLearn these, too.\n\n${table('a | b', ROWS.slice(1))}`,
  `${'- [A part](#part)\n'.repeat(4)}\n${table('eläin | selitys', ROWS)}`,
  table(' | ', ROWS),
  table('eläin | selitys', [ROWS[0], '--- | ---', ROWS[1], ROWS[2], '--- | ---']),
])('only the first row of a Markdown table names its columns: %j', async (text) => {
  const { entries, warnings } = await readList(text);
  expect([brief(entries), warnings]).toEqual([PETS, []]);
});

test('tables with other columns than the first are read with a warning', async () => {
  const { entries, warnings } = await readList(
    `${table('a | b', [ROWS[0]])}\n${table('b | a', ROWS.slice(1))}`,
  );
  expect([brief(entries), warnings]).toEqual([PETS, [expect.stringMatching(/columns.*guess/)]]);
});

test('a table of contents names no unit, and the first row can be kept', async () => {
  const [first, second] = [table('a | b', ROWS.slice(0, 2)), table('a | b', ROWS.slice(2))];
  const { groups } = await readList(`Contents\n- [1](#1)\n- [2](#2)\n## Pets\n${first}## Birds\n${second}`);
  expect(groups.map(({ name }) => name)).toEqual(['Pets', 'Birds']);
  expect(await read(table(ROWS[0], ROWS.slice(1)), { hasTop: false })).toBe(PETS);
});

test.each([
  ['go,went,gone;gehen\nsee,saw,seen;sehen', 'go,went,gone=gehen|see,saw,seen=sehen'],
  ['go, went, gone; gehen\nput, put; legen', 'go, went, gone=gehen|put, put=legen'],
  ['go,went|gehen\nsee,saw,seen|sehen', 'go,went=gehen|see,saw,seen=sehen'],
  ['go,went - gehen\nsee,saw,seen - sehen', 'go,went=gehen|see,saw,seen=sehen'],
  ['big;large,groß\nsmall;little;tiny,klein', 'big;large=groß|small;little;tiny=klein'],
  ['cat,a pet; it purrs\ndog,a pet; it barks', 'cat=a pet; it purrs|dog=a pet; it barks'],
  ['cat: a pet - small\ndog: a pet - loud', 'cat=a pet - small|dog=a pet - loud'],
])('splits %j where every line has as many', async (text, expected) => {
  expect(await read(text)).toBe(expected);
});

test.each([
  ['English,Russian\nsea,море\nroad,street,way,дорога', 'sea=море|road,street,way=дорога'],
  ['English,Russian\nsea,море\nroad,street,дорога,улица', 'sea=море|road,street=дорога,улица'],
  ['Russian;English;Unit\nморе;sea;1\nдорога;road;way;1', 'море=sea|дорога=road;way'],
  ['English,German\nsea,Meer\nroad, street,Straße\nsun,Sonne', 'sea=Meer|road, street=Straße|sun=Sonne'],
  ['Clue,Word\nморе,sea\nдорога,road,street', 'sea=море|road,street=дорога'],
  ['sea,море\nroad,street,дорога\nsun,солнце', 'sea=море|road,street=дорога|sun=солнце'],
])('keeps the surplus of %j in one cell', async (text, expected) => {
  expect(await read(text)).toBe(expected);
});

const WORDS = (
  'acorn badger cobweb daisy eel ferret gorse hedgehog ivy jackdaw kestrel lichen mole nettle otter ' +
  'pheasant quail robin stoat thistle urchin vole weasel yew'
).split(' ');
const line = (from, to) => WORDS.slice(from, to).join(' ');

test.each([
  [line(), []],
  [`# In the woods\n\n${line()}`, []],
  [`${line(0, 11)}\n${line(11, 22)}\n${line(22)}`, [expect.stringMatching(/several words/)]],
])('a paragraph of single words is a list: %j', async (text, expected) => {
  const { entries, warnings } = await readList(text);
  expect([brief(entries), warnings]).toEqual([WORDS.join('|'), expected]);
});

test('prose is no list, and a paragraph stays whole when told to', async () => {
  await expect(readList(`${line(0, 12)}. And then ${line(12)}.`)).rejects.toThrow(/too long/);
  await expect(readList(line(), { separator: 'none' })).rejects.toThrow(/too long/);
  const sayings = 'a bird in the hand is worth two in the bush\nthe grass is greener on the other side';
  expect((await readList(sayings)).entries).toHaveLength(2);
});

test.each([
  ['anchor\ngrey,gray\nmeadow', 'anchor|grey,gray|meadow'],
  ['grey, gray\ncolour, color\ntyre, tire', 'grey, gray|colour, color|tyre, tire'],
  ['1. grey, gray\n2. kerb, curb\n3. saddle', 'grey, gray|kerb, curb|saddle'],
  ['tomate,tomato\nperro,dog\ngato,cat', 'tomate=tomato|perro=dog|gato=cat'],
])('commas that only part two spellings separate nothing: %j', async (text, entries) => {
  expect(await read(text)).toBe(entries);
});
