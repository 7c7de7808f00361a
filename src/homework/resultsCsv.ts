// A table of results for a spreadsheet, with a row for each try. docs/formats.md gives the format.
import type { Outcome } from '../links/homework.ts';
import { safeCsv } from '../lists/csv.ts';
import { message, type Say } from '../messages/message.ts';
import { kindOf, typedIn, type Column, type Row, type Tally } from './tally.ts';

type Cells = (string | number)[];

/** Version 2 adds its columns after those of version 1, which a table with no spelling still is. */
export function resultsCsv({ columns, rows, hasSpelling }: Tally, say: Say): string {
  const headingsOf = (
    ids: readonly ('misses' | 'hints' | 'spelling' | 'typed' | 'commonest')[],
    word: string,
  ): Cells => ids.map((id) => `${word}:${say(message(`csv.${id}`))}`);
  const words = columns.map(({ entry }) => entry.word);
  const headings = [
    ...(['name', 'try', 'score'] as const).map((id) => say(message(`csv.${id}`))),
    ...words.flatMap((word) => [word, ...headingsOf(['misses', 'hints'], word)]),
    ...(hasSpelling
      ? [
          say(message('csv.spelt')),
          ...words.flatMap((word) => headingsOf(['spelling', 'typed', 'commonest'], word)),
        ]
      : []),
    `hushword-results-${hasSpelling ? 2 : 1}`,
  ];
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
      say(message(`csv.outcome.${kindOf(outcome)}`)),
      outcome?.effort.misses ?? '',
      outcome?.effort.hints ?? '',
    ]),
  ];
}

function spellingCells({ outcomes }: Row, columns: readonly Column[], say: Say): Cells {
  const wasAsked = outcomes.some((outcome) => outcome?.spelling ?? outcome?.isSpellOnly);
  return [
    wasAsked ? outcomes.filter((outcome) => outcome?.spelling?.isRight).length : '',
    ...outcomes.flatMap((outcome, index) => [
      wasAsked ? spellingOf(outcome, say) : '',
      typedIn(outcome),
      columns[index]?.misspellings.map(({ typed, pupils }) => `${typed} ×${pupils}`).join('; ') ?? '',
    ]),
  ];
}

function spellingOf(outcome: Outcome | null, say: Say): string {
  if (!outcome?.spelling) {
    return say(message(`csv.outcome.${outcome?.isSpellOnly ? kindOf(outcome) : 'unplayed'}`));
  }
  if (outcome.spelling.isRight) return say(message('csv.spelling.right'));
  return say(message(`csv.spelling.${outcome.isSpellOnly && outcome.won ? 'corrected' : 'wrong'}`));
}
