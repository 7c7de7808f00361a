// The controls that overrule the reader's guesses.
import { html, type TemplateResult } from 'lit-html';
import { EVERY_CELL, NO_SEPARATOR, TYPED, type Choices } from '../../../lists/read/choices.ts';
import { showsChoices, type Draft } from '../../../lists/draft.ts';
import type { Action } from '../../../lists/editor.ts';
import type { Reading } from '../../../lists/read/reading.ts';
import { button } from '../../dom.ts';
import { say, text } from '../../../platform/say.ts';
import { checkbox, row, select, textInput } from '../inputs.ts';

const OTHER = 'other';
const SEPARATORS = { tab: '\t', comma: ',', semicolon: ';', typed: TYPED, none: NO_SEPARATOR, other: OTHER };

type Choose = (chosen: Partial<Choices>, ownSeparator?: string | null) => void;

/** What the reader wants checked, with the other readings that it offers. */
export function readingNotes(
  { warnings, alternatives, isUnsure }: Reading,
  { earlier }: Draft,
  dispatch: (action: Action) => void,
): TemplateResult | null {
  if (warnings.length + alternatives.length === 0 && !earlier) return null;
  const back = html`<button
    type="button"
    id="read-as-before"
    @click=${() => dispatch({ type: 'readAsBefore' })}
  >
    ${text('dialog.reading.back')}
  </button>`;
  return html`<div class="offer ${isUnsure ? 'warning' : 'quiet'}">
    ${warnings.map((warning) => html`<p>${say(warning)}</p>`)}
    ${alternatives.map(({ label, chosen }) => button(say(label), () => dispatch({ type: 'readOtherwise', chosen })))}
    ${earlier && back}
  </div>`;
}

export function readWrongly(
  reading: Reading,
  draft: Draft,
  dispatch: (action: Action) => void,
): TemplateResult {
  const choose: Choose = (chosen, ownSeparator) => dispatch({ type: 'choose', chosen, ownSeparator });
  const isOpen = showsChoices(draft);
  return html`<button
      type="button"
      id="read-wrongly"
      aria-expanded=${isOpen}
      @click=${() => dispatch({ type: 'toggleChoices' })}
    >
      ${text('dialog.reading.wrong')}
    </button>
    ${isOpen ? html`<div class="stack adjusting">${sourceControls(reading, choose)} ${columnControls(reading, draft, choose)}</div>` : null}`;
}

function columnControls(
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

/** The choices that decide what there is to read at all. */
function sourceControls({ sheets, encodings, choices }: Reading, choose: Choose): unknown {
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
