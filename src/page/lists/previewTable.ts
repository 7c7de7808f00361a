import { count } from '../../game/messages.ts';
import type { Preview } from '../../lists/preview.ts';
import { EVERY_CELL } from '../../lists/reading.ts';
import { button, element, isolated } from '../dom.ts';

const ROWS_AT_A_TIME = 100;

interface Item {
  readonly line: number;
  readonly word: string;
  readonly clue: string;
  readonly problem: string | null;
}

/** How the list was read, in a sentence or two. */
export function summaryOf({ lines, skipped, refusals, columns, choices }: Preview): string {
  const refused = refusals.filter((refusal) => refusal !== null).length;
  const unused = columns.filter(({ index }) => index !== choices.wordColumn && index !== choices.clueColumn);
  return [
    `${count(lines.length - refused, 'word')} to play.`,
    refused > 0 ? `${refused} can’t be played as things are.` : '',
    skipped.length > 0 ? `${count(skipped.length, 'line')} skipped.` : '',
    unused.length > 0 && choices.wordColumn !== EVERY_CELL
      ? `Not used: column ${unused.map(({ index }) => index + 1).join(', ')}.`
      : '',
  ]
    .filter(Boolean)
    .join(' ');
}

/** Every line of the list. Those with a problem come first, so that none hides far down. */
export function previewTable({ lines, skipped, refusals }: Preview): HTMLElement {
  const items: Item[] = [
    ...skipped.map(({ line, text, reason }) => ({
      line,
      word: text,
      clue: '',
      problem: `Skipped: ${reason}`,
    })),
    ...lines.map(({ line, entry }, index) => ({
      line,
      word: entry.word,
      clue: entry.clue ?? '',
      problem: refusals[index] ?? null,
    })),
  ].sort(
    (first, second) =>
      Number(second.problem !== null) - Number(first.problem !== null) || first.line - second.line,
  );

  const body = element('tbody');
  const showMore = (): void => {
    body.append(...items.slice(body.rows.length, body.rows.length + ROWS_AT_A_TIME).map(rowOf));
    more.textContent = `Show more (${items.length - body.rows.length} to go)`;
    more.hidden = body.rows.length === items.length;
  };
  const more = button('', showMore);
  showMore();
  const head = element(
    'thead',
    {},
    element('tr', {}, ...['Line', 'Word', 'Clue'].map((name) => element('th', {}, name))),
  );
  return element(
    'div',
    { className: 'preview', role: 'region', ariaLabel: 'Preview', tabIndex: 0 },
    element('table', {}, head, body),
    more,
  );
}

function rowOf({ line, word, clue, problem }: Item): HTMLElement {
  const why = problem === null ? [] : [element('div', { className: 'problem' }, problem)];
  const shortClue = clue.length > 400 ? `${clue.slice(0, 400)}…` : clue;
  return element(
    'tr',
    {},
    element('td', {}, String(line || '–')),
    element('td', {}, isolated(word)),
    element('td', {}, isolated(shortClue), ...why),
  );
}
