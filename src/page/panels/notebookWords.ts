// The notebook's marks in words: the key to them, and what a screen reader is told.
import { html, type TemplateResult } from 'lit-html';
import type { PastGuess, View } from '../../game/view.ts';
import { notebookOf, type Mark } from '../../solver/notebook.ts';
import { text } from '../../platform/say.ts';

export function keyToMarks(canCopy: boolean): TemplateResult {
  const sample = text('notebook.sample');
  return html`<span><b class="proven">${sample}</b> ${text('notebook.key.proven')}</span>
    <span><b class="ruled-out">${sample}</b> ${text('notebook.key.ruledOut')}</span>
    ${canCopy ? html`<span>${text('notebook.key.copy')}</span>` : null}`;
}

export function guessInWords(view: View, { letters, correct }: PastGuess): string {
  const guess = letters.join('');
  if (correct === null) return text('reading.guessOfWrongLength', { guess });
  const marks = notebookOf(view).marksOf(letters);
  const [proven, ruledOut] = [placesOf(letters, marks, 'proven'), placesOf(letters, marks, 'ruledOut')];
  return text('notebook.guess', {
    guess,
    correct,
    length: letters.length,
    proven,
    provenCount: proven.length,
    ruledOut,
    ruledOutCount: ruledOut.length,
  });
}

/** One sentence to an element, so that a live region says only the new ones. */
export function draftInWords(view: View, draft: readonly string[]): TemplateResult {
  const notebook = notebookOf(view);
  const proven = notebook.proven.map((letter, position) =>
    letter === null ? null : html`<p>${text('notebook.proven', { place: placeOf(letter, position) })}</p>`,
  );
  const ruledOut = placesOf(draft, notebook.marksOf(draft), 'ruledOut').map(
    (place) => html`<p>${text('notebook.ruledOut', { place })}</p>`,
  );
  return html`${proven}${ruledOut}`;
}

function placesOf(letters: readonly string[], marks: readonly Mark[], wanted: Mark): string[] {
  return letters.flatMap((letter, position) =>
    marks[position] === wanted ? [placeOf(letter, position)] : [],
  );
}

function placeOf(letter: string, position: number): string {
  return text('notebook.place', {
    letter: letter === ' ' ? text('reading.space') : letter,
    position: position + 1,
  });
}
