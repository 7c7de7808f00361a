// The controls that overrule the reader's guesses.
import type { Preview } from '../../lists/preview.ts';
import { EVERY_CELL, type Choices } from '../../lists/reading.ts';
import { NO_SEPARATOR, TYPED } from '../../lists/separators.ts';
import { checkbox, labelled, row, select, setChoices, textInput } from '../dialogs/inputs.ts';
import { button, element } from '../dom.ts';

const OTHER = 'other';
const NO_CLUE = 'none';

const SEPARATORS = [
  ['\t', 'Tab'],
  [',', 'Comma'],
  [';', 'Semicolon'],
  [TYPED, 'Dash, colon or ='],
  [NO_SEPARATOR, 'None'],
  [OTHER, 'Other…'],
] as const;

export interface ReadingControls {
  readonly element: HTMLElement;
  /** Only what the user has chosen. */
  chosen(): Partial<Choices>;
  forget(): void;
  show(preview: Preview): void;
}

export function createReadingControls(onChange: () => void): ReadingControls {
  let chosen: Partial<Choices> = {};
  let shown: Choices | undefined;
  const choose = (choices: Partial<Choices>): void => {
    chosen = choices;
    onChange();
  };

  const [separator, custom] = [select(SEPARATORS, NO_SEPARATOR), textInput('')];
  const customField = labelled('Your separator', custom);
  // Another separator makes other columns, so those are guessed afresh.
  separator.onchange = custom.oninput = () => {
    choose({
      hasTop: chosen.hasTop,
      separator: separator.value === OTHER ? custom.value || NO_SEPARATOR : separator.value,
    });
  };
  const [word, clue] = [select([], ''), select([], '')];
  word.onchange = () =>
    choose({
      ...chosen,
      wordColumn: Number(word.value),
      clueColumn: word.value === clue.value ? undefined : chosen.clueColumn,
    });
  clue.onchange = () => choose({ ...chosen, clueColumn: clue.value === NO_CLUE ? null : Number(clue.value) });
  const swap = button('Swap', () =>
    choose({ ...chosen, wordColumn: shown?.clueColumn ?? 0, clueColumn: shown?.wordColumn }),
  );
  const top = checkbox('It starts with a title or column names', false);
  top.input.onchange = () => choose({ ...chosen, hasTop: top.input.checked });

  return {
    element: element(
      'div',
      { className: 'stack' },
      row(
        labelled('Separator', separator),
        customField,
        labelled('Words', word),
        labelled('Clues', clue),
        swap,
      ),
      top.row,
    ),
    chosen: () => chosen,
    forget() {
      chosen = {};
      separator.value = NO_SEPARATOR;
    },
    show({ columns, choices }) {
      shown = choices;
      const isListed = SEPARATORS.some(([value]) => value === choices.separator);
      if (separator.value !== OTHER) separator.value = isListed ? choices.separator : OTHER;
      if (!isListed && chosen.separator === undefined) custom.value = choices.separator;
      customField.hidden = separator.value !== OTHER;
      const named = columns.map(({ index, label }) => [String(index), `${index + 1}: ${label}`] as const);
      setChoices(word, [...named, [String(EVERY_CELL), 'Every cell']], String(choices.wordColumn));
      setChoices(clue, [[NO_CLUE, 'No clues'], ...named], String(choices.clueColumn ?? NO_CLUE));
      swap.disabled = choices.clueColumn === null;
      top.input.checked = choices.hasTop;
    },
  };
}
