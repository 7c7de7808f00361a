// A table of results for a spreadsheet, with a row for each try. docs/formats.md gives the format.
import type { Outcome } from './link.ts';
import { safeCsv } from '../lists/csv.ts';
import { message, type Say } from '../../messages/message.ts';
import { guessingOutcome, isSpellingTry, typedIn, type Column, type Row, type Tally } from './tally.ts';

type Cells = (string | number)[];
type Heading = 'name' | 'try' | 'score' | 'misses' | 'hints' | 'spelt' | 'spelling' | 'typed' | 'commonest';

/** A table without spelling is version 1. Version 2 adds the spelling columns at the end. */
export function resultsCsv({ columns, rows, hasSpelling }: Tally, say: Say): string {
  const name = (id: Heading): string => say(message(`csv.${id}`));
  const per = (word: string, ...ids: Heading[]): Cells => ids.map((id) => `${word}:${name(id)}`);
  const words = columns.map(({ entry }) => entry.word);
  const guessing = [name('score'), ...words.flatMap((word) => [word, ...per(word, 'misses', 'hints')])];
  const spelling = [name('spelt'), ...words.flatMap((word) => per(word, 'spelling', 'typed', 'commonest'))];
  const version = `hushword-results-${hasSpelling ? 2 : 1}`;
  const headings = [name('name'), name('try'), ...guessing, ...(hasSpelling ? spelling : []), version];
  const lines = rows.map((row, index) => [
    row.pupil,
    row.tryNumber,
    ...guessingCells(row, say),
    // The class's misspellings are given once, in the first row.
    ...(hasSpelling ? spellingCells(row, index === 0 ? columns : [], say) : []),
    '',
  ]);
  return safeCsv([headings, ...lines].map((cells) => cells.map(String)));
}

function guessingCells({ outcomes }: Row, say: Say): Cells {
  if (outcomes.some((outcome) => outcome?.isSpellOnly)) return ['', ...outcomes.flatMap(() => ['', '', ''])];
  return [
    outcomes.filter((outcome) => outcome?.won).length,
    ...outcomes.flatMap((outcome) => [
      say(message(`csv.outcome.${guessingOutcome(outcome)}`)),
      outcome?.effort.misses ?? '',
      outcome?.effort.hints ?? '',
    ]),
  ];
}

function spellingCells(row: Row, columns: readonly Column[], say: Say): Cells {
  const wasAsked = isSpellingTry(row);
  return [
    wasAsked ? row.right : '',
    ...row.outcomes.flatMap((outcome, index) => [
      wasAsked ? describeSpelling(outcome, say) : '',
      typedIn(outcome),
      columns[index]?.misspellings.map(({ typed, pupils }) => `${typed} ×${pupils}`).join('; ') ?? '',
    ]),
  ];
}

function describeSpelling(outcome: Outcome | null, say: Say): string {
  if (!outcome?.spelling) {
    return say(message(`csv.outcome.${outcome?.isSpellOnly ? guessingOutcome(outcome) : 'unplayed'}`));
  }
  if (outcome.spelling.isRight) return say(message('csv.spelling.right'));
  if (!typedIn(outcome)) return say(message('csv.outcome.missed'));
  return say(message(`csv.spelling.${outcome.isSpellOnly && outcome.won ? 'corrected' : 'wrong'}`));
}
