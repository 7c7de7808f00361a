import { expect, test } from 'vitest';
import { readList } from '../../../../src/classroom/lists/index.ts';
import { makePreview } from '../../../../src/classroom/lists/read/reading.ts';
import { parseForms } from '../../../../src/game/notation/forms.ts';
import cases from './misread.json' with { type: 'json' };

test.each(cases.filter(({ orWarns }) => !orWarns))('$kind', async ({ input, entries, boards, language }) => {
  for (const source of [input, Buffer.from(`\ufeff${input.replaceAll('\n', '\r\n')}\r\n`, 'utf16le')]) {
    const read = (await readList(source)).entries;
    expect(read).toEqual(entries);
    if (boards) expect(read.map((entry) => parseForms(entry, language ?? 'en').word)).toEqual(boards);
  }
});

test.each(cases.filter(({ orWarns }) => orWarns))('$kind: right, or one click away', async (one) => {
  const { alternatives } = await makePreview({ input: one.input, chosen: {} });
  const choices = [{}, ...alternatives.map(({ chosen }) => chosen)];
  const readings = await Promise.all(choices.map((chosen) => readList(one.input, chosen)));
  expect(readings.map(({ entries }) => entries)).toContainEqual(one.entries);
});
