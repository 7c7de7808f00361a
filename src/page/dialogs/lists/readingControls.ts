// The controls that overrule the reader's guesses.
import { EVERY_CELL, NO_SEPARATOR, TYPED, type Choices } from '../../../lists/read/choices.ts';
import type { Draft } from '../../../lists/draft.ts';
import type { Reading } from '../../../lists/read/reading.ts';
import { button } from '../../dom.ts';
import { text } from '../../../platform/say.ts';
import { checkbox, row, select, textInput } from '../inputs.ts';

const OTHER = 'other';
const SEPARATORS = { tab: '\t', comma: ',', semicolon: ';', typed: TYPED, none: NO_SEPARATOR, other: OTHER };

type Choose = (chosen: Partial<Choices>, ownSeparator?: string | null) => void;

export function readingControls(
  { columns, choices }: Reading,
  { chosen, ownSeparator }: Draft,
  choose: Choose,
): unknown {
  const guessed = Object.values(SEPARATORS).includes(choices.separator) ? null : choices.separator;
  const custom = chosen.separator === undefined ? guessed : ownSeparator;
  // Another separator makes other columns, so those are guessed afresh.
  const separate = (separator: string, own: string | null): void =>
    choose({ ...withoutColumns(chosen), separator: own === null ? separator : own || NO_SEPARATOR }, own);
  const separators = Object.entries(SEPARATORS).map(
    ([name, value]) => [value, text('dialog.reading.separatorName', { name })] as const,
  );
  const named = columns.map(({ index, label }) => [index, `${index + 1}: ${label}`] as const);
  const { wordColumn, clueColumn } = choices;
  return [
    row(
      select(
        text('dialog.reading.separator'),
        separators,
        custom === null ? choices.separator : OTHER,
        (value) => separate(value, value === OTHER ? '' : null),
      ),
      custom === null
        ? null
        : textInput(text('dialog.reading.ownSeparator'), custom, (typed) => separate(OTHER, typed)),
      select(
        text('dialog.reading.words'),
        [...named, [EVERY_CELL, text('dialog.reading.everyCell')]],
        wordColumn,
        (column) =>
          choose({
            ...chosen,
            wordColumn: column,
            clueColumn: column === clueColumn ? undefined : chosen.clueColumn,
          }),
      ),
      select<number | null>(
        text('dialog.reading.clues'),
        [[null, text('dialog.reading.noClues')], ...named],
        clueColumn,
        (column) => choose({ ...chosen, clueColumn: column }),
      ),
      clueColumn === null
        ? null
        : button(text('dialog.reading.swap'), () =>
            choose({ ...chosen, wordColumn: clueColumn, clueColumn: wordColumn }),
          ),
    ),
    checkbox(text('dialog.reading.hasTop'), chosen.hasTop ?? choices.hasTop, (hasTop) =>
      choose({ ...chosen, hasTop }),
    ),
    checkbox(text('dialog.reading.pairLines'), chosen.pairLines ?? choices.pairLines, (pairLines) =>
      choose({ ...withoutColumns(chosen), pairLines }),
    ),
  ];
}

/** The choices that decide what there is to read at all. They stand beside the warnings that call for them. */
export function sourceControls({ sheets, encodings, choices }: Reading, choose: Choose): unknown {
  const sheet = typeof choices.sheet === 'number' ? sheets[choices.sheet] : choices.sheet;
  const looks = encodings.map(({ encoding, sample }) => [encoding, sample] as const);
  return [
    sheets.length > 1
      ? select(
          text('dialog.reading.sheet'),
          sheets.map((name) => [name, name] as const),
          sheet,
          (name) => choose({ sheet: name }),
        )
      : null,
    looks.length > 0
      ? select(text('dialog.reading.encoding'), looks, choices.encoding, (encoding) => choose({ encoding }))
      : null,
  ];
}

function withoutColumns({
  wordColumn: _word,
  clueColumn: _clue,
  ...rest
}: Partial<Choices>): Partial<Choices> {
  return rest;
}
