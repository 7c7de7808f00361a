// The on-screen keys. Each guesses its letter, except in the phrase game and in spelling, where they type.
import { html, nothing, type TemplateResult } from 'lit-html';
import { spellingLettersOf, typingKeysOf, type Key } from '../../game/keys.ts';
import { characters } from '../../game/text.ts';
import type { View } from '../../game/view.ts';
import type { Dispatch } from '../../play/actions.ts';
import { byId, HAS_KEYBOARD, icon } from '../dom.ts';
import { text } from '../../platform/say.ts';

const LONGEST_SINGLE_ROW = 16;

export function letterKeys(
  view: View,
  draft: string,
  isComputerGuessing: boolean,
  dispatch: Dispatch,
): TemplateResult | null {
  if (view.stage !== 1 || isComputerGuessing) return null;
  const isTyping = view.guesses === 'spellings' || (view.guesses === 'phrases' && !HAS_KEYBOARD);
  const keys = isTyping
    ? typingKeys(view, draft, dispatch)
    : view.keys.map((key) => guessingKey(key, dispatch));
  if (keys.length === 0) return null;
  const wide = keys.length > LONGEST_SINGLE_ROW ? Math.ceil(keys.length / 2) : keys.length;
  // Two rows at most on a wide screen. On a phone, rows of nine, or of ten where that saves a row.
  const narrow = Math.ceil(keys.length / 10) < Math.ceil(keys.length / 9) ? 10 : 9;
  return html`<div
    id="keys"
    role="group"
    aria-label=${text('group.letters')}
    dir=${view.direction}
    data-keys
    .style=${`--wide:${wide};--narrow:${narrow};--rows:${Math.ceil(keys.length / narrow)}`}
  >
    ${keys}
  </div>`;
}

function guessingKey({ letter, state }: Key, dispatch: Dispatch): TemplateResult {
  return html`<button
    class=${state}
    aria-label=${state === 'unused' ? nothing : text(`key.${state}`, { letter })}
    @click=${() => dispatch({ type: 'pressKey', text: letter })}
  >
    ${letter}${state === 'unused' ? null : icon(state === 'hit' ? 'tick' : 'close')}
  </button>`;
}

function typingKeys(view: View, draft: string, dispatch: Dispatch): TemplateResult[] {
  const key = (
    face: unknown,
    typed: string,
    name?: 'apostrophe' | 'hyphen' | 'space' | 'backspace',
  ): TemplateResult =>
    html`<button
      class=${name ?? 'unused'}
      aria-label=${name ? text(`key.${name}`) : nothing}
      data-repeats
      @click=${() => dispatch({ type: 'type', text: typeAtCaret(draft, typed) })}
    >
      ${face}
    </button>`;
  const letterKey = (letter: string): TemplateResult => key(letter, letter);
  const editing = [key(SPACE, ' ', 'space'), key(BACKSPACE, '', 'backspace')];
  if (view.guesses === 'phrases') return [...typingKeysOf(view).map(letterKey), ...editing];
  const letters = spellingLettersOf(view.language);
  if (HAS_KEYBOARD) return letters.filter((letter) => !/[a-z]/.test(letter)).map(letterKey);
  return [...letters.map(letterKey), key('’', "'", 'apostrophe'), key('-', '-', 'hyphen'), ...editing];
}

/** Edits the field as a real key would, and gives its new text. Typing nothing is a backspace. */
function typeAtCaret(draft: string, typed: string): string {
  const field = byId<HTMLInputElement>('field');
  const [start, end] = [field.selectionStart ?? draft.length, field.selectionEnd ?? draft.length];
  const rubbedOut = typed === '' && start === end ? (characters(draft.slice(0, start)).at(-1) ?? '') : '';
  field.setRangeText(typed, start - rubbedOut.length, end, 'end');
  return field.value;
}

// Drawn, because many fonts lack the signs.
const SPACE = html`<svg viewBox="0 0 24 24"><path d="M3 12v5h18v-5" /></svg>`;
const BACKSPACE = html`<svg viewBox="0 0 24 24"><path d="M9 5h13v14H9l-7-7zm3 4 6 6m0-6-6 6" /></svg>`;
