// The controls that overrule the reader's guesses.
import { html, type TemplateResult } from 'lit-html';
import { button } from '../../page/dom.ts';
import { checkbox, row, select, textInput } from '../../page/inputs.ts';
import { say, text } from '../../platform/say.ts';
import type { Paste, PasteState } from './paste.ts';
import { EVERY_CELL, NO_SEPARATOR, TYPED, type Choices } from './read/choices.ts';
import type { Reading } from './read/reading.ts';
import { OTHER_SHEET } from './read/row.ts';
import { findTitle } from './taking.ts';

const OTHER = 'other';
const SEPARATORS = { tab: '\t', comma: ',', semicolon: ';', typed: TYPED, none: NO_SEPARATOR, other: OTHER };

type Choose = (chosen: Partial<Choices>, ownSeparator?: string | null) => void;

/** What the reader made of the first line and wants checked, with the other readings that it offers. */
export function readingNotes(paste: Paste, reading: Reading): unknown {
  const { earlier } = paste.state;
  const top = firstLine(paste, reading);
  // The first line has its own question.
  const warnings = reading.warnings.filter(({ id }) => !top || id !== 'list.warning.maybeTitle');
  const alternatives = reading.alternatives.filter(({ chosen }) => !top || !('hasTop' in chosen));
  const back = button(text('dialog.reading.back'), () => paste.readAsBefore(), 'read-as-before');
  const doubts = html`<div class="offer ${reading.isUnsure ? 'warning' : 'quiet'}">
    ${warnings.map((warning) => html`<p>${say(warning)}</p>`)}
    ${alternatives.map(({ label, chosen }) => button(say(label), () => paste.readOtherwise(chosen)))}
    ${earlier && back}
  </div>`;
  return [top, warnings.length + alternatives.length > 0 || earlier ? doubts : null];
}

/** Null where there is nothing to ask: under column names or a unit's heading, or with only one line. */
function firstLine(paste: Paste, reading: Reading): TemplateResult | null {
  const { lines, skipped, choices } = reading;
  const [first] = lines;
  const title = findTitle(reading);
  const isAtTop = first && !skipped.some(({ line }) => line !== OTHER_SHEET && line < first.line);
  if (title === null && (!isAtTop || first.line === lines.at(-1)?.line)) return null;
  const isTitle = title !== null;
  const answer = button(text(isTitle ? 'list.other.keepTop' : 'dialog.reading.isTitle'), () =>
    paste.chooseTop(!isTitle),
  );
  // A heading that is marked as one can't be read as a word.
  return html`<div class="offer">
    <p>
      ${text(isTitle ? 'dialog.reading.firstTitle' : 'dialog.reading.firstWord', { text: title ?? first?.entry.word ?? '' })}
    </p>
    ${isTitle && !choices.hasTop ? null : answer}
  </div>`;
}

export function readWrongly(paste: Paste, reading: Reading): TemplateResult {
  const choose: Choose = (chosen, ownSeparator) => paste.choose(chosen, ownSeparator);
  const isOpen = paste.showsChoices;
  return html`<button
      type="button"
      id="read-wrongly"
      aria-expanded=${isOpen}
      @click=${() => paste.set({ isAdjusting: !isOpen })}
    >
      ${text('dialog.reading.wrong')}
    </button>
    ${isOpen ? html`<div class="stack adjusting">${sourceControls(reading, choose)} ${columnControls(reading, paste.state, choose)}</div>` : null}`;
}

function columnControls(
  { columns, choices }: Reading,
  { chosen, ownSeparator }: PasteState,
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
        : button(text('dialog.table.swap'), () =>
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
