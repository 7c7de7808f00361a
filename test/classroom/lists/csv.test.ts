import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { makeCsv, readList } from '../../../src/classroom/lists/index.ts';
import { inEnglish } from '../../../src/classroom/messages/english.ts';
import { resultsCsv } from '../../../src/classroom/results/csv.ts';
import { toHomework } from '../../../src/classroom/results/link.ts';
import { tally } from '../../../src/classroom/results/tally.ts';
import { tidy } from '../../../src/game/letters/text.ts';
import { matchAlone } from '../../../src/modes/teams/match.ts';
import { runs } from '../../seed.ts';

const text = fc
  .string({ unit: fc.constantFrom(...'=+-@＝\'"";;,a \u00a0\t\r\n'), minLength: 1, maxLength: 8 })
  .filter((each) => tidy(each) !== '');
const list = fc.array(fc.record({ word: text, clue: text }), { minLength: 1, maxLength: 4 });

/** At commas the quotes hold. At another separator they are out of step, so assume the worst: none holds, and all go. */
function findFormulas(csv) {
  const cells = [
    ...Papa.parse<string[]>(csv, { delimiter: ',', newline: '\r\n' }).data.flat(),
    ...csv.split(/[;\r\n]/),
    ...csv.split(/[\t\r\n]/),
  ];
  return cells.filter((cell) => /^[\s"]*[=+\-@＝]/.test(cell));
}

test('no cell of a list starts a formula, at commas, semicolons or tabs', () => {
  fc.assert(
    fc.property(list, fc.option(fc.record({ name: text }), { nil: undefined }), (entries, about) => {
      expect(findFormulas(makeCsv(entries, about))).toEqual([]);
    }),
    runs(2000),
  );
});

test('no cell of the results starts a formula, at commas, semicolons or tabs', () => {
  fc.assert(
    fc.property(text, text, text, (pupil, word, typed) => {
      const results = [{ word, won: true, spelling: { isRight: false, typed } }];
      const match = { ...matchAlone([{ word }], true), results };
      const result = toHomework(match, 'Pets', pupil, 1, { id: 1, tryNumber: 1 }, 'both');
      const csv = resultsCsv(tally([{ word }], [result]), inEnglish);
      expect(csv).toContain('misspelt');
      expect(findFormulas(csv)).toEqual([]);
    }),
    runs(2000),
  );
});

test('a guarded list reads back without its guards', async () => {
  await fc.assert(
    fc.asyncProperty(list, text, async (entries, name) => {
      const read = await readList(makeCsv(entries, { name }));
      expect(read.entries).toEqual(entries.map(({ word, clue }) => ({ word: tidy(word), clue: tidy(clue) })));
      expect(read.name).toBe(tidy(name));
    }),
    runs(1000),
  );
});

test('a sign behind a quote makes a list version 4, with its settings', async () => {
  const entries = [{ word: 'sum', clue: 'a;"=1+1;' }];
  const about = { name: 'Sums', language: 'en', rules: 'nine', isSpoken: true, task: 'spell' };
  const csv = makeCsv(entries, about);
  expect(csv.split('\r\n')).toEqual([
    '\ufeffword,clue,literal,name,language,rules,spoken,task,hushword 4',
    `"sum","a;""'=1+1;","","Sums","en","nine","yes","spell",""`,
    '',
  ]);
  expect(await readList(csv)).toMatchObject({ entries, ...about });
});

test.each(['word,clue', 'word,clue,literal,name,language,rules,spoken,hushword 3'])(
  'under %s, an apostrophe that only version 4 would add is the teacher’s own',
  async (header) => {
    const { entries } = await readList(`${header}\r\n"'-ing","as in; '-ing' forms"\r\n`);
    expect(entries).toEqual([{ word: '-ing', clue: "as in; '-ing' forms" }]);
  },
);
