import { expect, test } from 'vitest';
import { playableEntries } from '../../../src/modes/teams/playable.ts';

test('accents and notes tell words apart; case and encoding do not', () => {
  const distinct = ['papa', 'papá', 'Cat', 'bank (river)', 'bank (money)'];
  const entries = [...distinct, 'cat', 'papa\u0301'].map((word) => ({ word }));
  expect(playableEntries(entries, { rules: 'classic', language: 'es' }).map(({ word }) => word)).toEqual(
    distinct,
  );
});

test('judges what will be guessed, under the rules of each call', () => {
  const entries = [{ word: 'Lampe (-n)' }, { word: 'die Lampe (-n)' }, { word: 'AC/DC', literal: true }];
  expect(playableEntries(entries, { rules: 'nine', language: 'de' })).toEqual([entries[0]]);
  expect(playableEntries(entries, { rules: 'classic', language: 'de' })).toEqual(entries);
});
